package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Serves the page on the loopback address. The page itself is {@code /?token=TOKEN}, and all that
 * it loads lies under {@code /TOKEN/}, so no cookie is needed that other local servers would be
 * sent.
 */
final class Server {
  private static final String HOST = "127.0.0.1";
  private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
      + " connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'";
  private static final int THREADS = Controls.MAX_PAGES + 7;
  private static final int MAX_WAITING_REQUESTS = 64;
  private static final int MAX_FORM_BYTES = 4 * StoredText.MAX_BYTES;
  private static final int PULSE_MILLIS = 50;

  /** The JDK's server has no other switch for Nagle's algorithm, which delays replies by 40 ms. */
  private static final String NO_DELAY = "sun.net.httpserver.nodelay";

  private final Api api;
  private final Controls controls;
  private final String token = newToken();
  private final HttpServer http;
  private final int port;
  private final ExecutorService threads = new ThreadPoolExecutor(
      THREADS,
      THREADS,
      0,
      TimeUnit.SECONDS,
      new ArrayBlockingQueue<>(MAX_WAITING_REQUESTS),
      new ThreadFactoryBuilder()
          .setDaemon(true)
          .setNameFormat("tickstate-debugger-%d")
          .build());

  Server(Api api, Controls controls) {
    this.api = api;
    this.controls = controls;
    System.getProperties().putIfAbsent(NO_DELAY, "true");
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      http = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException("The debugger cannot listen on " + HOST, e);
    }
    port = http.getAddress().getPort();
    http.setExecutor(threads);
    http.createContext("/", this::handle);
    // The server's own thread is a daemon only if the thread that starts it is one.
    Futures.getUnchecked(threads.submit(http::start));
  }

  private static String newToken() {
    byte[] random = new byte[16];
    new SecureRandom().nextBytes(random);
    return BaseEncoding.base16().lowerCase().encode(random);
  }

  URI address() {
    return URI.create("http://" + HOST + ":" + port + "/?token=" + token);
  }

  void close() {
    if (!threads.isShutdown()) {
      http.stop(0);
      threads.shutdownNow();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Security-Policy", POLICY);
      headers.set("Cache-Control", "no-store");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      try {
        checkSender(exchange.getRequestHeaders());
        route(exchange);
      } catch (Refusal refusal) {
        reply(exchange, refusal.status, "text/plain", String.valueOf(refusal.getMessage()));
      } catch (RuntimeException e) {
        reply(exchange, 500, "text/plain", "The debugger failed with " + e);
      }
    }
  }

  /** Keeps out other sites' pages, even one whose name has been pointed at this computer. */
  private void checkSender(Headers headers) {
    String host = String.valueOf(headers.getFirst("Host"));
    if (!List.of(HOST + ":" + port, "localhost:" + port).contains(host)) {
      throw new Refusal(Refusal.FORBIDDEN, "The debugger answers only as " + HOST + ":" + port);
    }
    String origin = headers.getFirst("Origin");
    if (origin != null && !origin.equals("http://" + host)) {
      throw new Refusal(Refusal.FORBIDDEN, "The debugger answers only its own page");
    }
  }

  private void checkToken(String given) {
    if (!MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8))) {
      throw new Refusal(
          Refusal.FORBIDDEN, "Open the whole address that the game gave, with its token");
    }
  }

  private void route(HttpExchange exchange) throws IOException {
    Query query = new Query(exchange.getRequestURI(), "");
    String path = exchange.getRequestURI().getRawPath();
    int slash = path.indexOf('/', 1);
    checkToken(slash < 0 ? query.text("token") : path.substring(1, slash));
    String name = slash < 0 ? "index.html" : path.substring(slash + 1);
    if (exchange.getRequestMethod().equals("POST")) {
      Query withForm = new Query(exchange.getRequestURI(), formOf(exchange));
      reply(exchange, 200, "application/json", Json.write(api.post(name, withForm)));
    } else if (!exchange.getRequestMethod().equals("GET")) {
      throw new Refusal(Refusal.BAD_REQUEST, "Only GET and POST are served");
    } else if (name.equals("pulse")) {
      pulse(exchange);
    } else if (name.contains(".")) {
      String text = Assets.find(name)
          .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such file"));
      if (slash < 0) {
        controls.pageRequested();
      }
      String type = name.substring(name.indexOf('.') + 1).replace("js", "javascript");
      reply(exchange, 200, "text/" + type, text.replace("{{token}}", token));
    } else {
      reply(exchange, 200, "application/json", Json.write(api.get(name, query)));
    }
  }

  private static String formOf(HttpExchange exchange) throws IOException {
    byte[] form = exchange.getRequestBody().readNBytes(MAX_FORM_BYTES + 1);
    if (form.length > MAX_FORM_BYTES) {
      throw new Refusal(Refusal.BAD_REQUEST, "This is more than a chart file may hold");
    }
    return new String(form, UTF_8);
  }

  /**
   * Tells a page when there is something new, for as long as it is open. A write fails soon after
   * it closes. Nothing queues for a slow page: it blocks this thread, and no other.
   */
  private void pulse(HttpExchange exchange) throws IOException {
    controls.pageOpened();
    try {
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
      OutputStream out = exchange.getResponseBody();
      do {
        out.write(("data: " + api.revision() + "\n\n").getBytes(UTF_8));
        out.flush();
      } while (sleep(PULSE_MILLIS));
    } finally {
      controls.pageClosed();
    }
  }

  /** Returns false if the server is closing. */
  private static boolean sleep(int millis) {
    try {
      Thread.sleep(millis);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static void reply(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
