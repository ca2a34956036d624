import AhoyCore
import CoreHaptics
import UIKit

extension Device {
  /// Reports what the device has and how it is set, at once and on every change, for good.
  @MainActor
  static func watch(_ report: @escaping @MainActor @Sendable (Device) -> Void) {
    let changes = [
      UIAccessibility.voiceOverStatusDidChangeNotification,
      UIAccessibility.switchControlStatusDidChangeNotification,
      UIAccessibility.reduceMotionStatusDidChangeNotification,
      UIContentSizeCategory.didChangeNotification,
      NSLocale.currentLocaleDidChangeNotification,
    ]
    for name in changes { NotificationCenter.default.watch(name) { report(current) } }
    report(current)
  }

  @MainActor
  private static var current: Device {
    Device(
      hasAccelerometer: Accelerometer.isAvailable,
      hasHaptics: CHHapticEngine.capabilitiesForHardware().supportsHaptics,
      screenReader: UIAccessibility.isVoiceOverRunning || UIAccessibility.isSwitchControlRunning,
      reducedMotion: UIAccessibility.isReduceMotionEnabled,
      // From here on, body text is a third larger than usual.
      largeText: UIApplication.shared.preferredContentSizeCategory >= .extraExtraExtraLarge,
      languages: Locale.preferredLanguages,
      formats: Locale.current.identifier,
      // One mark keeps a file out of both iCloud and a direct transfer.
      transferMayBeCloud: true)
  }
}
