package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class SendingTest {
  private final HeroGame game = new HeroGame();
  private final Debugger debugger = Debugger.attach(game);
  private final Page page = new Page(debugger);

  @AfterEach
  void close() {
    debugger.close();
  }

  private String post(String request) throws IOException {
    return page.whilePaused(debugger::beginTick, () -> page.post(request)).body();
  }

  private String send(String parameters) throws IOException {
    return post("send?machine=Hero&event=" + parameters);
  }

  @Test
  void anEventIsNotSentWithoutThePayloadThatAnActionBehindAChoiceNeeds() throws IOException {
    assertThat(send("hit")).contains("Not sent", "Integer");
    assertThat(send("hit&type=String&payload=3")).contains("Not sent", "Integer");
    assertThat(send("hit&type=Integer&payload=3")).contains("fires");
    assertThat(game.health).isEqualTo(7);
  }

  @Test
  void aDeferredEventNeedsItsPayloadTooAndGetsALineInTheLog() throws IOException {
    send("stun");

    assertThat(send("heal")).contains("Not sent", "Integer");
    assertThat(send("heal&type=Integer&payload=5")).contains("deferred");
    assertThat(page.log("").get(0).getString("heading")).isEqualTo("heal deferred");
    send("recover");
    assertThat(game.health).isEqualTo(15);
  }

  @ParameterizedTest
  @CsvSource({"say,String,boo", "cast,Element,FROST", "nod,Boolean,true", "aim,Float,1.5"})
  void aPayloadIsMadeOfWhatWasTyped(String event, String type, String text) throws IOException {
    send(event + "&type=" + type + "&payload=" + text);

    assertThat(game.said).hasToString(text);
    assertThat(game.said.getClass().getSimpleName()).isEqualTo(type);
  }

  @ParameterizedTest
  @CsvSource({"heal,Integer,1.5", "heal,Integer,9999999999", "cast,Element,MUD", "aim,Float,NaN"})
  void aPayloadThatIsNotOfItsTypeIsNamed(String event, String type, String text)
      throws IOException {
    assertThat(send(event + "&type=" + type + "&payload=" + text)).contains(text, "is no " + type);
  }

  @Test
  void anActionThatThrowsLeavesTheMachineAsItWas() throws IOException {
    assertThat(send("trip")).contains("no floor");

    game.tick();
    assertThat(game.hero.state()).isEqualTo("idle");
    assertThat(page.log("")).noneMatch(line -> line.getString("kind").equals("move"));
  }

  @Test
  void anActionThatThrowsLeavesAMemberAsItWas() throws IOException {
    long id = game.members[3];
    post("follow?on=true&machine=Party&member=" + id);

    assertThat(post("send?event=trip" + Page.parameter("machine", "Party #" + id)))
        .contains("no floor");

    game.tick();
    assertThat(game.party.send(id, "stun")).isTrue();
  }
}
