package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Talks to a debugger that a test has started, as its page would. */
final class Page {
  record Reply(int status, String head, String body) {}

  private static final SaveFormat<SaveData> JSON =
      SaveFormat.of("reply", 1, Codec.of(data -> data, data -> data));

  final String token;
  final String host;
  private final URI address;

  Page(Debugger debugger) {
    address = debugger.address();
    token = address.getQuery().substring("token=".length());
    host = address.getAuthority();
  }

  /** Sends a request with exactly these headers, which the JDK's own client would not allow. */
  Reply send(String method, String path, String... headers) {
    try (Socket socket = connect(method, path, headers)) {
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Socket connect(String method, String path, String... headers) throws IOException {
    Socket socket = new Socket(address.getHost(), address.getPort());
    String request = method + " " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers);
    socket.getOutputStream().write((request + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  /** Counts as an open page until the socket is closed. It reads nothing after the first byte. */
  Socket open() throws IOException {
    Socket socket = connect("GET", "/" + token + "/pulse", "Host: " + host);
    socket.getInputStream().read();
    return socket;
  }

  Reply get(String path) {
    return send("GET", "/" + token + "/" + path, "Host: " + host);
  }

  Reply post(String path) {
    return send("POST", "/" + token + "/" + path, "Host: " + host, "Origin: http://" + host);
  }

  SaveData json(String path) {
    return parse(get(path).body());
  }

  static SaveData parse(String json) {
    return JSON.fromText("{\"format\":\"reply\",\"version\":1,\"data\":" + json + "}");
  }

  /** Returns the parameter that names one of the machines listed. */
  String machine(int place) {
    String key = json("view").getDataList("machines").get(place).getString("name");
    return "machine=" + URLEncoder.encode(key, UTF_8);
  }

  /** Makes a request while this thread keeps the loop of a paused game going. */
  <T> T whilePaused(Runnable loop, Supplier<T> request) throws IOException {
    try (Socket open = open()) {
      post("pause");
      CompletableFuture<T> reply = CompletableFuture.supplyAsync(request);
      while (!reply.isDone()) {
        loop.run();
        Thread.yield();
      }
      return reply.join();
    }
  }

  static String parameter(String name, String value) {
    return "&" + name + "=" + URLEncoder.encode(value, UTF_8);
  }

  List<SaveData> log(String parameters) {
    return json("view?" + parameters).getData("machine").getData("log").getDataList("lines");
  }

  /** Returns the first machine's innermost states at a tick. */
  String statesAt(long tick) {
    return json("view?at=" + tick).getDataList("machines").get(0).getString("summary");
  }
}
