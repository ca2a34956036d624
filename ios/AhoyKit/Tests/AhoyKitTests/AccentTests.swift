import AhoyKit
import XCTest

final class AccentTests: XCTestCase {
  /// On a system that offers its English voice for any tag that it doesn't know.
  private func voice(for tag: String) -> String? {
    let installed = ["fr": "fr-FR", "fr-CA": "fr-CA"]
    return Accent.voice(for: tag, find: { installed[$0] ?? "en-US" }, tag: { $0 })
  }

  func testTheUsualAccentStandsInOnlyForAMissingOne() {
    XCTAssertEqual(["fr-CA", "fr-SN", "fr"].map(voice), ["fr-CA", "fr-FR", "fr-FR"])
  }

  func testAnyInstalledVoiceOfTheLanguageIsBetterThanNone() {
    let voice = Accent.voice(
      for: "nl-NL", find: { _ in "en-US" }, tag: { $0 }, installed: { ["en-US", "nl-BE"] })
    XCTAssertEqual(voice, "nl-BE")
  }

  func testNoVoiceIsBetterThanOneOfAnotherLanguage() {
    XCTAssertNil(voice(for: "nl-BE"))
  }
}
