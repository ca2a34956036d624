import Foundation
import XCTest

extension Handset {
  /// Taps a button, and then the word of each field that the gate names, in any language.
  func passGate(to id: String) async throws {
    try await tap(id)
    let request = try node("request").label.drop { $0 != ":" }.dropFirst(2).dropLast()
    let vocabulary = try Self.vocabulary()
    for field in request.components(separatedBy: ", ") {
      let tile = nodes.first { vocabulary[field, default: []].contains($0.label) }
      try await tap(XCTUnwrap(tile).id)
    }
  }

  /// Each field's name with its words, which follow it in the game's own texts.
  private static func vocabulary() throws -> [String: [String]] {
    let root = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
      url.deletingLastPathComponent()
    }
    let languages = try FileManager.default.contentsOfDirectory(
      at: root.appendingPathComponent("core/words"), includingPropertiesForKeys: nil)
    let texts = try languages.flatMap { language in
      try String(contentsOf: language.appendingPathComponent("gate.ftl"), encoding: .utf8)
        .components(separatedBy: "\n").compactMap { $0.components(separatedBy: " = ").last }
    }
    let lists = texts.dropFirst().map { $0.components(separatedBy: ", ") }
    return Dictionary(zip(texts, lists), uniquingKeysWith: +)
  }
}
