package dev.tickstate.pagesets;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The few texts that pages supply themselves. */
enum Phrase {
  CONTINUE("Press any key to continue", "Weiter mit beliebiger Taste"),
  CONTINUE_PAD("Press any button to continue", "Weiter mit beliebigem Knopf"),
  CHOOSE("Make your choice", "Triff deine Wahl"),
  MOVE("Move", "Bewegen"),
  SELECT("Select", "Wählen"),
  ACCEPT("Accept", "Fertig"),
  BACK("Back", "Zurück"),
  LEAVE("Leave", "Verlassen"),
  CLEAR("Clear", "Leeren"),
  LETTER("Letter", "Zeichen"),
  ADD("Add", "Anfügen"),
  ERASE("Erase", "Löschen"),
  MORE("more", "mehr"),
  CHANGE("Change", "Ändern"),
  ON("on", "an"),
  OFF("off", "aus"),
  SELECTED("selected", "gewählt"),
  LOCKED("unavailable", "nicht verfügbar"),
  CANCEL("Cancel", "Abbrechen"),
  CONTROLS("Controls", "Steuerung"),
  REBIND(
      "Choose an action to change its key or button", "Wähle eine Aktion, um ihre Taste zu ändern"),
  RESET("Restore the usual controls", "Steuerung zurücksetzen"),
  PRESS(
      "Press the new key, mouse button or gamepad control.",
      "Drücke die neue Taste auf Tastatur, Maus oder Gamepad."),
  UNBOUND("none", "keine"),
  IN_USE("is in use for:", "ist belegt mit:"),
  SWAP("Exchange them", "Tauschen"),
  TAKE("Take it from there", "Dort entfernen"),
  ONLY_CONTROL(
      "That action would have no control left. Change it first.",
      "Diese Aktion hätte dann keine Taste mehr. Ändere zuerst diese.");

  private final String english;
  private final String german;

  Phrase(String english, String german) {
    this.english = english;
    this.german = german;
  }

  static Optional<Phrase> withKey(String key) {
    return key.startsWith("pagesets.")
        ? Arrays.stream(values()).filter(phrase -> phrase.key().equals(key)).findFirst()
        : Optional.empty();
  }

  String key() {
    return "pagesets." + name().toLowerCase(Locale.ROOT);
  }

  Text text() {
    return Text.of(key());
  }

  String english() {
    return english;
  }

  String german() {
    return german;
  }
}
