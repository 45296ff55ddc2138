package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResilientSaveTest {
  private final List<String> notices = new ArrayList<>();

  @TempDir
  Path folder;

  private Path path() {
    return folder.resolve("note.json");
  }

  private ResilientSave<String> open() {
    return ResilientSave.of(path(), NOTE, problem -> notices.add(problem.getMessage()));
  }

  @Test
  void playGoesOnWhateverTheDiskDoes() {
    SaveFormat<String> format = NOTE;
    var diary = ResilientSave.of(
        folder.resolve("diary.json"), format, problem -> notices.add(problem.getMessage()));
    String text = diary.load().orElse("");
    diary.save(text + "Day one.");

    assertThat(diary.load()).contains("Day one.");
    assertThat(notices).isEmpty();
  }

  @Test
  void aSaveMadeWhileTheFileWasUnreadableLoadsOnceItIsReadableAgain() throws IOException {
    ResilientSave<String> save = open();
    save.save("old");
    FileTime written = Files.getLastModifiedTime(path());
    Files.writeString(path(), "unreadable");
    assertThat(save.save("newer")).isTrue();
    assertThat(save.save("newest")).isTrue();
    assertThat(notices)
        .singleElement()
        .asString()
        .contains("note.json.new", path().toString());
    assertThat(path()).hasContent("unreadable");

    Files.setLastModifiedTime(Files.writeString(path(), NOTE.toText("old")), written);
    ResilientSave<String> nextStart = open();
    assertThat(nextStart.load()).contains("newest");
    nextStart.save("back home");
    assertThat(SaveFile.of(path(), NOTE).load()).contains("back home");
    assertThat(folder.resolve("note.json.new")).doesNotExist();
    assertThat(notices).hasSize(2).last().asString().contains("note.json.unread-1");
  }

  @Test
  void aNewerReleasesSaveOutlastsAGameThatAnOlderOneBeganAfresh() throws IOException {
    Files.writeString(path(), "{\"format\": \"note\", \"version\": 99}");
    ResilientSave<String> olderRelease = open();
    olderRelease.save(olderRelease.load().orElse("afresh"));

    Files.writeString(path(), NOTE.toText("a hundred hours"));
    Files.setLastModifiedTime(path(), FileTime.fromMillis(0));
    ResilientSave<String> save = open();
    assertThat(save.load()).contains("afresh");
    save.save("one");
    save.save("two");

    assertThat(SaveFile.of(folder.resolve("note.json.unread-1"), NOTE).load())
        .contains("a hundred hours");
    assertThat(folder.resolve("note.json.unread-2")).doesNotExist();
  }

  @Test
  void twoProgramsKeepEachOthersSavesBesideADamagedFile() throws IOException {
    Files.writeString(path(), "{");
    ResilientSave<String> one = open();
    ResilientSave<String> other = open();
    one.load();
    other.load();

    one.save("name");
    assertThat(other.update("", text -> text + " volume")).isEqualTo("name volume");
    one.save("name again");
    assertThat(SaveFile.of(folder.resolve("note.json.other"), NOTE).load()).contains("name volume");
  }

  @Test
  void aValueThatTheCodecCannotWriteIsReported() {
    Codec<Double> speeds =
        Codec.of(speed -> SaveData.builder().put("x", speed).build(), data -> data.getDouble("x"));
    var save = ResilientSave.of(
        path(), SaveFormat.of("speed", 1, speeds), problem -> notices.add(problem.getMessage()));
    save.save(1.5);

    assertThat(save.save(Double.NaN)).isFalse();
    assertThat(notices).singleElement().asString().contains(path().toString(), "x is NaN");
    assertThat(save.load()).contains(1.5);
  }

  @Test
  void aSubstituteLeftLongAgoIsPassedOver() throws IOException {
    Path stale = Files.writeString(folder.resolve("note.json.new"), NOTE.toText("stale"));
    Files.setLastModifiedTime(stale, FileTime.fromMillis(0));
    Files.writeString(path(), NOTE.toText("current"));
    assertThat(open().load()).contains("current");
  }

  @Test
  void theBackupStandsInForADamagedOrMissingFileUntilTheSaveIsDeleted() throws IOException {
    open().save("first");
    open().save("second");
    Files.writeString(path(), "{");
    assertThat(open().load()).contains("first");
    assertThat(notices).singleElement().asString().contains(path().toString(), "line 1");
    Files.delete(path());
    assertThat(open().load()).contains("first");
    assertThat(notices).hasSize(2).last().asString().contains("note.json.bak");
    assertThat(open().delete()).isTrue();
    assertThat(open().load()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aCopiedFolderLoadsItsNewestSave() throws IOException {
    ResilientSave<String> save = open();
    save.save("day 1");
    save.save("day 2");
    Files.writeString(path(), "{");
    for (int day = 3; day <= 50; day++) {
      save.save("day " + day);
    }
    Files.setLastModifiedTime(folder.resolve("note.json.new"), FileTime.fromMillis(0));
    assertThat(open().load()).contains("day 50");
  }

  @Test
  void aCopiedFolderOfAnEarlierReleaseLoadsItsNewestSave() throws IOException {
    Files.writeString(path(), "{");
    Path substitute = Files.writeString(folder.resolve("note.json.new"), NOTE.toText("day 50"));
    Files.setLastModifiedTime(substitute, FileTime.fromMillis(0));
    Files.writeString(folder.resolve("note.json.new.bak"), NOTE.toText("day 49"));
    Files.writeString(folder.resolve("note.json.bak"), NOTE.toText("day 1"));
    assertThat(open().load()).contains("day 50");
    Files.writeString(substitute, "{");
    assertThat(open().load()).contains("day 49");
  }

  @Test
  void savingGoesOnWhenTheSubstituteIsDamagedToo() throws IOException {
    Files.writeString(path(), "{");
    open().save("one");
    open().save("two");
    Files.writeString(folder.resolve("note.json.new"), "torn");

    ResilientSave<String> save = open();
    assertThat(save.load()).contains("one");
    assertThat(save.save("three")).isTrue();
    assertThat(open().load()).contains("three");
    assertThat(folder.resolve("note.json.new.unread-1")).hasContent("torn");
  }

  @Test
  void aFileThatSaveFileWroteIsNewerThanItsBackup() {
    open().save("one");
    SaveFile.of(path(), NOTE).save("two");
    assertThat(open().load()).contains("two");
  }

  @Test
  void savesStayInOrderAfterTheClockIsPutBack() throws IOException {
    Files.writeString(path(), NOTE.write("future", Long.MAX_VALUE / 2, "a test"));
    open().save("today");
    assertThat(open().load()).contains("today");
  }

  @Test
  void anotherProgramsSaveIsKeptAndReported() {
    ResilientSave<String> mine = open();
    mine.load();
    open().save("theirs");
    mine.save("mine");
    mine.save("mine again");
    assertThat(SaveFile.of(folder.resolve("note.json.other"), NOTE).load()).contains("theirs");
    assertThat(notices).singleElement().asString().contains("note.json.other");
  }

  @Test
  void anUpdateBuildsOnAnotherProgramsSave() {
    ResilientSave<String> mine = open();
    String current = mine.load().orElse("");
    open().save("name");
    assertThat(mine.update(current, text -> text + " volume")).isEqualTo("name volume");
    assertThat(open().load()).contains("name volume");
    assertThat(notices).isEmpty();
  }

  @Test
  void whereNothingCanBeWrittenAnUpdateStillGivesItsResult() throws IOException {
    Path blocked = Files.createFile(folder.resolve("file")).resolve("note.json");
    var save = ResilientSave.of(blocked, NOTE, problem -> notices.add(problem.getMessage()));
    assertThat(save.save("lost")).isFalse();
    assertThat(save.update("name", text -> text + " volume")).isEqualTo("name volume");
    assertThat(notices).hasSize(2).allMatch(notice -> notice.contains(blocked.toString()));
  }
}
