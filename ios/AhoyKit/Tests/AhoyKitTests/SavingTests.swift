import AhoyCore
import AhoyKit
import XCTest

final class SavingTests: XCTestCase, @unchecked Sendable {
  @MainActor
  func testAfterAKillTheSameProblemIsAskedAndTheGameCanBeWon() async throws {
    try await withHandset { phone in
      var crew = try await Crew(on: phone, game: "treasure")
      try await crew.play(until: "problem/0")
      XCTAssertGreaterThan(phone.backgroundTasks, 0)

      let again = try await phone.room.relaunch(phone)
      crew = try await Crew(resuming: again)
      try await crew.play(until: "problem/0")
      XCTAssertEqual(try again.node("problem/0").label, try phone.node("problem/0").label)
      try await crew.win()
    }
  }

  @MainActor
  func testASettingOutlastsTheProcess() async throws {
    try await withHandset { phone in
      try await phone.passGate(to: "settings")
      let before = try XCTUnwrap(phone.form)
      await phone.send(.choose(id: "die", index: 2))
      XCTAssertNotEqual(phone.form, before)

      let again = try await phone.room.relaunch(phone)
      try await again.passGate(to: "settings")
      XCTAssertEqual(again.form, phone.form)
    }
  }

  @MainActor
  func testASaveThatFailsIsReported() async throws {
    try await withHandset { phone in
      try await phone.finishSaving()
      try FileManager.default.removeItem(at: phone.folder)
      try Data("a file where the folder should be".utf8).write(to: phone.folder)
      _ = try await Crew(on: phone, game: "treasure")
      try await phone.tap("pause")
      XCTAssertNil(phone.form)
      try await phone.finishSaving()
      XCTAssertNotNil(phone.form)
    }
  }

  @MainActor
  func testTheFilesGoUnderApplicationSupport() async {
    let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)
    XCTAssertEqual(Documents.usualFolder.path, support[0].path + "/SumsAhoy")
  }
}
