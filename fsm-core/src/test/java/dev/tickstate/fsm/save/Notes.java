package dev.tickstate.fsm.save;

/** The smallest format: one text. */
final class Notes {
  static final SaveFormat<String> NOTE = SaveFormat.of(
      "note",
      1,
      Codec.of(
          text -> SaveData.builder().put("text", text).build(), data -> data.getString("text")));

  private Notes() {}
}
