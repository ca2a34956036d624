import AhoyCore
import AhoyKit
import XCTest

final class SystemBackupTests: XCTestCase, @unchecked Sendable {
  @MainActor func testTheFolderIsLeftOutUntilAGrownUpAllowsItAndTheLinkAlways() async throws {
    try await withHandset { phone in
      let device = Handset.device(languages: ["en"], transferMayBeCloud: true)
      await phone.send(.deviceChanged(device: device))
      let folder = phone.folder.lastPathComponent
      XCTAssertEqual(phone.excludedFromBackup, [folder, "link.json", "replay.json"])

      try await phone.passGate(to: "settings")
      await phone.send(.activate(id: "system-backup"))
      XCTAssertEqual(phone.excludedFromBackup, ["link.json", "replay.json"])
      await phone.send(.activate(id: "system-backup"))
      XCTAssertTrue(phone.excludedFromBackup.contains(folder))
    }
  }
}
