import AhoyCore
import AhoyKit
import SwiftUI

/// It keeps its own text, since the core tidies what is typed and answers a frame later.
struct FieldRow: View {
  enum Kind { case line, lines, pin }

  private static let listHeight: CGFloat = 240

  let id: String
  let label: String
  let text: String
  let kind: Kind
  let loop: Loop
  @State private var typed: String? = nil

  var body: some View {
    // A field's own title shows only while it is empty.
    VStack(alignment: .leading) {
      Text(label).font(.headline).accessibilityHidden(true)
      editor.autocorrectionDisabled().accessibilityLabel(label).accessibilityIdentifier(id)
    }
  }

  @ViewBuilder
  private var editor: some View {
    switch kind {
    case .line: TextField(label, text: binding)
    case .lines: TextEditor(text: binding).frame(height: Self.listHeight)
    case .pin: SecureField(label, text: binding).keyboardType(.numberPad)
    }
  }

  private var binding: Binding<String> {
    Binding(
      get: { typed ?? text },
      set: {
        typed = $0
        loop.send(.edit(id: id, text: $0))
      })
  }
}
