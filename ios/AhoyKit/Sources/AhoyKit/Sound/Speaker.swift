/// The device's sounds and its voice. Where it has neither, the game plays on in silence.
@MainActor
public protocol Speaker: AnyObject {
  /// Plays over any other sound.
  func play(clip: Int, volume: Float)

  /// Says nothing if it has no voice for the language.
  func speak(_ text: String, language: String)

  func hush()

  /// Looks afresh, since a voice may have come or gone.
  func hasVoice(for language: String) -> Bool
}
