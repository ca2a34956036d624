public enum Accent {
  /// A voice for a BCP 47 tag, or else the usual one for its language, or else any that is
  /// installed for it. A voice of another language, which `find` may fall back on, won't do.
  public static func voice<Voice>(
    for wanted: String, find: (String) -> Voice?, tag: (Voice) -> String,
    installed: () -> [Voice] = { [] }
  ) -> Voice? {
    for accent in [wanted, language(of: wanted)] {
      if let voice = find(accent), language(of: tag(voice)) == language(of: wanted) { return voice }
    }
    return installed().first { language(of: tag($0)) == language(of: wanted) }
  }

  private static func language(of tag: String) -> String {
    tag.prefix(while: \.isLetter).lowercased()
  }
}
