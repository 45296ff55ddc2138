# Saves and enum sets find an enum's constants through values().
-keepclassmembers enum * {
  public static **[] values();
}

# Spring and Reactor offer services to these tools, which a game does not have.
-dontwarn io.micrometer.context.**
-dontwarn reactor.blockhound.**
