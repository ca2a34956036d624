import AhoyCore
import Foundation

extension Event {
  /// The date and time as the device shows them.
  static var wallClock: Event {
    let now = Date()
    let offset = TimeZone.autoupdatingCurrent.secondsFromGMT(for: now)
    return .clock(localSeconds: Int64(now.timeIntervalSince1970) + Int64(offset))
  }
}
