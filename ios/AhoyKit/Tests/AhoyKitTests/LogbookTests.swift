import AhoyCore
import AhoyKit
import XCTest

final class LogbookTests: XCTestCase, @unchecked Sendable {
  @MainActor func testANamedChildIsSharedAndComesBackFromABackup() async throws {
    try await withHandset { phone in
      for id in ["game/treasure", "cabin/0", "dots", "done", "back"] { try await phone.tap(id) }
      try await phone.passGate(to: "settings")
      for id in ["logbook", "child/0"] { await phone.send(.activate(id: id)) }
      await phone.send(.edit(id: "name", text: "Zoë"))
      await phone.send(.back)
      let before = phone.form

      for id in ["export", "back-up"] { await phone.send(.activate(id: id)) }
      guard case .share(let table) = phone.dialogs[0], case .save(let backup) = phone.dialogs[1]
      else { return XCTFail("\(phone.dialogs)") }
      XCTAssertTrue(try String(contentsOf: table, encoding: .utf8).contains("Zoë"))
      let copy = phone.folder.appendingPathExtension("backup")
      try FileManager.default.copyItem(at: backup, to: copy)

      for id in ["erase", "yes", "restore"] { await phone.send(.activate(id: id)) }
      XCTAssertEqual(phone.dialogs.last, .pick)
      XCTAssertNotEqual(phone.form, before)

      phone.loop.open(copy: copy)
      await phone.send(.activate(id: "yes"))
      try await phone.finishSaving()
      await phone.send(.activate(id: "ok"))
      XCTAssertEqual(phone.form?.rows.dropLast(), before?.rows[...])
      XCTAssertEqual(phone.form?.keys.last, "deleted")
      for file in [table, backup, copy] {
        XCTAssertFalse(FileManager.default.fileExists(atPath: file.path))
      }
    }
  }

  @MainActor func testTheCoreIsToldTheDate() async throws {
    struct Days: Decodable { let dates: [Double] }
    try await withHandset { phone in
      await phone.send(.hidden)
      try await phone.finishSaving()
      let file = try Data(contentsOf: phone.folder.appendingPathComponent("days.json"))
      let date = try XCTUnwrap(JSONDecoder().decode(Days.self, from: file).dates.last)
      XCTAssertEqual(date, Date().timeIntervalSince1970 / 86_400, accuracy: 2)
    }
  }
}
