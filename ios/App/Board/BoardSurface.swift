import ReversiBindings
import ReversiKit
import SwiftUI

/// The felt, its grid and its coordinates, with a view of the caller's on each square.
struct BoardSurface<Cell: View>: View {
  let board: SceneBoard
  let geometry: BoardGeometry
  @ViewBuilder let cell: (Int) -> Cell
  @Environment(\.felt) private var felt

  private var lines: Range<Int> { 0..<BoardGeometry.squaresPerSide }

  var body: some View {
    VStack(spacing: 0) {
      ForEach(lines, id: \.self) { row in
        HStack(spacing: 0) {
          ForEach(lines, id: \.self) { column in
            cell(row * lines.count + column)
              .frame(width: geometry.squareSide, height: geometry.squareSide)
          }
        }
      }
    }
    .frame(width: geometry.side, height: geometry.side)
    .background { ground.accessibilityHidden(true) }
    // Black and White must keep their colours under Smart Invert.
    .accessibilityIgnoresInvertColors()
  }

  private var ground: some View {
    ZStack {
      EmptyBoard(geometry: geometry, felt: felt)
      ForEach(Array(board.columnLabels.enumerated()), id: \.offset) { item in
        coordinate(item.element)
          .position(x: geometry.middle(ofLine: item.offset), y: geometry.rim / 2)
      }
      ForEach(Array(board.rowLabels.enumerated()), id: \.offset) { item in
        coordinate(item.element)
          .position(x: geometry.rim / 2, y: geometry.middle(ofLine: item.offset))
      }
    }
  }

  private func coordinate(_ label: String) -> some View {
    Text(label)
      .font(.system(size: geometry.rim * 0.68, weight: .medium, design: .rounded))
      .foregroundStyle(Color(hex: felt.label))
  }
}

/// The rim, the cloth and the grid.
struct EmptyBoard: View {
  let geometry: BoardGeometry
  let felt: Felt

  var body: some View {
    ZStack {
      RoundedRectangle(cornerRadius: geometry.side * 0.03, style: .continuous)
        .fill(Color(hex: felt.rim))
      Rectangle().fill(Color(hex: felt.cloth)).padding(geometry.rim)
      grid.stroke(Color(hex: felt.grid), lineWidth: min(geometry.squareSide * 0.05, 1))
    }
  }

  private var grid: Path {
    let (near, far) = (geometry.rim, geometry.side - geometry.rim)
    let offsets = (0...BoardGeometry.squaresPerSide).map(geometry.offset(ofGridLine:))
    let down = offsets.map { [CGPoint(x: $0, y: near), CGPoint(x: $0, y: far)] }
    let across = offsets.map { [CGPoint(x: near, y: $0), CGPoint(x: far, y: $0)] }
    return Path(lines: down + across)
  }
}
