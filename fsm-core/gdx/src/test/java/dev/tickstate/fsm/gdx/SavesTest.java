package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Preferences;
import com.badlogic.gdx.backends.headless.HeadlessPreferences;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.save.SaveFormat;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest extends GdxFixture {
  private static final SaveFormat<String> NAME = SaveFormat.of(
      "name",
      1,
      Codec.of(
          name -> SaveData.builder().put("name", name).build(), data -> data.getString("name")));

  @TempDir
  Path folder;

  private Preferences preferences() {
    return new HeadlessPreferences(Gdx.files.absolute(folder.resolve("prefs").toString()));
  }

  private PreferenceSave<String> slot() {
    return PreferenceSave.of(preferences(), "slot", NAME);
  }

  @Test
  void aPreferenceSurvivesARestartWithItsBackup() {
    assertThat(slot().load()).isEmpty();
    slot().save("Zoë <&>");
    slot().save("Ada");
    assertThat(slot().load()).contains("Ada");
    assertThat(slot().loadBackup()).contains("Zoë <&>");
  }

  @Test
  void aCharacterThatXmlCannotHoldComesBack() {
    slot().save("Ada\uFFFF");
    assertThat(slot().load()).contains("Ada\uFFFF");
  }

  @Test
  void aDamagedPreferenceIsNeverOverwritten() {
    preferences().putString("slot", "{cut").flush();
    assertThatThrownBy(() -> slot().save("Ada"))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("'slot'");
    String aside = slot().setAside();
    slot().save("Ada");
    assertThat(preferences().getString(aside)).isEqualTo("{cut");
    assertThat(slot().load()).contains("Ada");
  }

  @Test
  void aWritableHandleHoldsASaveAndAPackedOneIsRefused() {
    var handle = Gdx.files.absolute(folder.resolve("saves/one.json").toString());
    SaveFile.of(GdxFiles.pathOf(handle), NAME).save("Ada");
    assertThat(NAME.fromText(handle.readString("UTF-8"))).isEqualTo("Ada");
    assertThatThrownBy(() -> GdxFiles.pathOf(Gdx.files.internal("one.json")))
        .hasMessageContaining("Gdx.files.local");
  }
}
