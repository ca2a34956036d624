import AVFAudio
import AhoyKit
import Foundation

/// Plays and speaks over whatever else the family is listening to, and obeys silent mode.
@MainActor
final class DeviceSpeaker: Speaker {
  /// A little slower than usual, for young listeners.
  private static let pace: Float = 0.9

  private let sounds: Sounds
  private var synthesizer = AVSpeechSynthesizer()
  /// Finding one is slow.
  private var voices: [String: AVSpeechSynthesisVoice] = [:]

  /// The notification centre keeps it alive, as the process does.
  init(_ clips: Clips) {
    sounds = Sounds(clips) { try EngineOutput($0) }
    Self.mixWithOthers()
    NotificationCenter.default.watch(AVAudioSession.mediaServicesWereResetNotification) {
      self.startAfresh()
    }
  }

  func play(clip: Int, volume: Float) {
    sounds.play(clip: clip, volume: volume)
  }

  func speak(_ text: String, language: String) {
    guard let voice = voices[language] ?? Self.findVoice(for: language) else { return }
    voices[language] = voice
    let utterance = AVSpeechUtterance(string: text)
    utterance.voice = voice
    utterance.rate = AVSpeechUtteranceDefaultSpeechRate * Self.pace
    synthesizer.speak(utterance)
  }

  func hush() {
    synthesizer.stopSpeaking(at: .immediate)
  }

  func hasVoice(for language: String) -> Bool {
    voices[language] = Self.findVoice(for: language)
    return voices[language] != nil
  }

  /// When the system's audio server restarts, it forgets the category and every audio object.
  private func startAfresh() {
    Self.mixWithOthers()
    sounds.reset()
    synthesizer = AVSpeechSynthesizer()
  }

  /// If this fails, the usual category plays too, but stops other apps' sound.
  private static func mixWithOthers() {
    try? AVAudioSession.sharedInstance().setCategory(.ambient)
  }

  private static func findVoice(for language: String) -> AVSpeechSynthesisVoice? {
    Accent.voice(
      for: language,
      find: { AVSpeechSynthesisVoice(language: $0) }, tag: { $0.language },
      installed: { AVSpeechSynthesisVoice.speechVoices() })
  }
}
