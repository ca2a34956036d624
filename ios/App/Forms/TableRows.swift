import AhoyCore
import AhoyKit
import SwiftUI

private let tickBoxSide: CGFloat = 44

struct TableHeadRow: View {
  let cells: [String]

  var body: some View {
    Cells(cells: cells)
      .font(.headline)
      .padding(.leading, tickBoxSide)
      .accessibilityElement(children: .combine)
      .accessibilityAddTraits(.isHeader)
  }
}

struct TableLineRow: View {
  let line: TableLine
  let loop: Loop

  var body: some View {
    HStack(spacing: 0) {
      tickBox
      button
    }
    // In the usual style, a tap anywhere in a form's row presses all of its buttons.
    .buttonStyle(.borderless)
  }

  private var tickBox: some View {
    Button {
      loop.send(.activate(id: line.id))
    } label: {
      Image(systemName: line.on ? "checkmark.square.fill" : "square")
        .font(.title2)
        .frame(width: tickBoxSide, height: tickBoxSide)
    }
    .accessibilityLabel(line.label)
    .accessibilityAddTraits(line.on ? .isSelected : [])
    .accessibilityIdentifier(line.id)
  }

  private var button: some View {
    Button {
      loop.send(.activate(id: line.buttonId))
    } label: {
      VStack(alignment: .leading) {
        Cells(cells: line.cells)
        if !line.note.isEmpty { Text(line.note).font(.footnote) }
      }
      .multilineTextAlignment(.leading)
      .frame(maxWidth: .infinity, minHeight: tickBoxSide)
    }
    .accessibilityLabel(line.buttonLabel)
    .accessibilityIdentifier(line.buttonId)
  }
}

private struct Cells: View {
  let cells: [String]

  var body: some View {
    HStack(spacing: 8) {
      ForEach(Array(cells.enumerated()), id: \.offset) { cell in
        Text(cell.element).frame(maxWidth: .infinity, alignment: .leading)
      }
    }
  }
}
