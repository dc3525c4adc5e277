import ReversiBindings
import ReversiKit
import SwiftUI

/// A figure, over the line that shows how it has changed.
struct ChartCard: View {
  let chart: SceneChart

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      VStack(alignment: .leading, spacing: 2) {
        Eyebrow(text: chart.label)
        Text(chart.value).font(.system(.largeTitle, design: .rounded, weight: .bold))
        if chart.heights.count > 1 {
          HStack(spacing: 0) {
            GraphScale(scale: chart.scale, width: 30)
            GeometryReader { proxy in
              drawing(in: PlotArea(size: proxy.size, pointCount: chart.heights.count))
            }
          }
          .frame(height: 116)
        }
      }
      .spoken(as: chart.spoken)
      if let detail = chart.detail {
        Text(detail).font(.subheadline).foregroundStyle(Palette.quietText)
      }
    }
    .padding(14)
    .card(.plain)
  }

  private func drawing(in area: PlotArea) -> some View {
    let line = chart.heights.enumerated().map { area.point($0.offset, height: $0.element) }
    let end = line.suffix(1).map { CGRect(x: $0.x - 5, y: $0.y - 5, width: 10, height: 10) }
    let wash = [0.3, 0.04].map { Palette.accent.opacity($0) }
    return ZStack {
      Path(lines: area.levels(of: chart.scale)).stroke(Color.gray, lineWidth: 0.5)
      Path(lines: [area.region(between: line, andHeight: -1)])
        .fill(LinearGradient(colors: wash, startPoint: .top, endPoint: .bottom))
      Path(lines: [line])
        .stroke(
          Palette.accent, style: StrokeStyle(lineWidth: 2.5, lineCap: .round, lineJoin: .round))
      Path(ellipses: end).fill(Palette.accent)
    }
  }
}

/// A few amounts to compare.
struct BarsCard: View {
  let bars: SceneBars
  @Environment(ReversiStore.self) private var store

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      Eyebrow(text: bars.label).accessibilityAddTraits(.isHeader)
      ForEach(Array(bars.bars.enumerated()), id: \.offset) { item in
        row(for: item.element)
      }
    }
    .padding(14)
    .card(.plain)
  }

  @ViewBuilder
  private func row(for bar: SceneBar) -> some View {
    if let action = bar.action {
      Button {
        store.send(action)
      } label: {
        HStack(spacing: 10) {
          face(of: bar)
          Chevron()
        }
        .contentShape(Rectangle())
      }
      .buttonStyle(.plain)
      .called(bar.label, spoken: [bar.label, bar.value])
    } else {
      face(of: bar).spoken(as: nil)
    }
  }

  private func face(of bar: SceneBar) -> some View {
    VStack(spacing: 4) {
      HStack(alignment: .firstTextBaseline, spacing: 8) {
        Text(bar.label).fontWeight(.semibold).frame(maxWidth: .infinity, alignment: .leading)
        Text(bar.value).foregroundStyle(Palette.quietText)
      }
      .font(.subheadline)
      GeometryReader { proxy in
        Capsule()
          .fill(bar.isLongest ? Palette.costliest : Palette.accent)
          .frame(width: max(proxy.size.width * bar.fraction, 10))
      }
      .frame(height: 10)
      .background(Palette.selection, in: Capsule())
    }
    .frame(minHeight: 44)
  }
}

/// Rising bars. Those not reached are thin as well as pale.
struct StrengthBars: View {
  let strength: SceneStrength

  var body: some View {
    HStack(alignment: .bottom, spacing: 0) {
      ForEach(Array(0..<strength.total), id: \.self) { index in
        let isFilled = index < strength.filled
        let height = 24 * CGFloat(index + 2) / CGFloat(strength.total + 1)
        Capsule()
          .fill(isFilled ? Palette.accent : Color.gray.opacity(0.4))
          .frame(width: isFilled ? 3.8 : 2.4, height: height)
          .frame(width: 5.4)
      }
    }
    .accessibilityHidden(true)
  }
}
