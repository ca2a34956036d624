import AhoyKit
import UIKit

extension Documents {
  /// Each job is finished even if the app is put away.
  static func onThisDevice() throws -> Documents {
    try Documents(
      folder: usualFolder,
      excludeFromBackup: { file, isExcluded in
        var (file, values) = (file, URLResourceValues())
        values.isExcludedFromBackup = isExcluded
        try? file.setResourceValues(values)
      },
      stayAwake: {
        let task = BackgroundTask()
        return { task.end() }
      })
  }
}

@MainActor
private final class BackgroundTask {
  private var id = UIBackgroundTaskIdentifier.invalid

  init() {
    // iOS kills an app that lets a task run out without ending it.
    id = UIApplication.shared.beginBackgroundTask(withName: "Save") { self.end() }
  }

  func end() {
    guard id != .invalid else { return }
    UIApplication.shared.endBackgroundTask(id)
    id = .invalid
  }
}
