package shop;

/** Only a key path leads here: no workflow names this type. */
public record Address(String city) {}
