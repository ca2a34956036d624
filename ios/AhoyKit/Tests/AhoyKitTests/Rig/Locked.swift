import Foundation

/// A value that a test shares with another thread.
final class Locked<Value>: @unchecked Sendable {
  private let lock = NSLock()
  private var guarded: Value

  init(_ value: Value) {
    guarded = value
  }

  var value: Value {
    get { lock.withLock { guarded } }
    set { lock.withLock { guarded = newValue } }
  }

  func change(_ change: (inout Value) -> Void) {
    lock.withLock { change(&guarded) }
  }
}
