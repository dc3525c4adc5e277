import Foundation
import ReversiBindings
import ReversiKit
import Testing

struct DrawingTests {
  @Test(arguments: [SceneBoardColor.green, .blue, .walnut, .slate])
  func textAndBothDiscsStandOutOnEveryBoard(color: SceneBoardColor) {
    let felt = Felt(color)
    #expect(contrast(felt.label, felt.rim) >= 4.5)
    #expect(contrast(0xFFFFFF, felt.cloth) >= 4.5)
    #expect(contrast(0x0C0D0E, felt.cloth) >= 3)
  }

  @Test func theContrastFormulaGivesItsKnownValue() {
    #expect(abs(contrast(0x777777, 0xFFFFFF) - 4.48) < 0.01)
  }

  @Test func aThumbnailPutsEachDiscOnItsSquare() {
    let cells = "-X" + String(repeating: "-", count: 61) + "O"
    let thumbnail = SceneThumbnail(cells: cells, color: nil)
    let geometry = BoardGeometry(thumbnailSide: 100)
    let squares = [DiscColor.black, .white].map { color in
      thumbnail.discs(of: color, side: 100).map {
        geometry.square(at: CGPoint(x: $0.midX, y: $0.midY))
      }
    }
    #expect(squares == [[1], [63]])
  }

  @Test func confettiSpreadsOutAndIsGoneAtBothEnds() {
    let pieces = { (time: Double) in
      (0..<Confetti.count).compactMap {
        Confetti.outline(of: $0, at: time, in: CGSize(width: 400, height: 800))
      }
    }
    #expect(pieces(0).isEmpty && pieces(1).isEmpty)
    #expect(Set(pieces(0.5).map { Int($0.midX / 100) }) == [0, 1, 2, 3])
  }

  @Test func aChartsWashRunsFromItsLineToTheBottom() {
    let area = PlotArea(size: CGSize(width: 116, height: 56), pointCount: 2)
    let line = [area.point(0, height: 0), area.point(1, height: 1)]
    let corners = area.region(between: line, andHeight: -1).map { [$0.x, $0.y] }
    #expect(corners == [[8, 28], [108, 8], [108, 48], [8, 48]])
  }

  @Test func tilesFillTheirRowsEvenlyAndAFewBoardsStaySmall() {
    let columns = { (count: Int, thumbnail: SceneThumbnail?, width: CGFloat, scale: CGFloat) in
      let tile = SceneTile(
        label: "", detail: nil, icon: nil, thumbnail: thumbnail, isDone: false, isSelected: false,
        spoken: nil, action: .press(command: ""))
      return Array(repeating: tile, count: count).columnCount(width: width, textScale: scale)
    }
    let counts: [Int] = [columns(6, nil, 412, 1), columns(6, nil, 700, 1), columns(6, nil, 292, 3)]
    #expect(counts == [3, 6, 1])
    #expect(columns(1, SceneThumbnail(cells: "", color: nil), 365, 1) == 3)
    #expect(columns(4, SceneThumbnail(cells: "", color: .blue), 292, 1) == 4)
  }

  @MainActor
  @Test func choicesComeBeforeTheLevelsWhereTheyCannotStayInView() async throws {
    let app = try await TestApp()
    let page = try #require(try app.top.page)
    let size = CGSize(width: 393, height: 715)
    let (usual, large) = (
      PageLayout(page, size: size, textScale: 1), PageLayout(page, size: size, textScale: 2)
    )
    #expect(page.footer.count == 2)
    #expect(
      [usual.inlineChoices, usual.rest, usual.pinnedChoices] == [[], page.rows, page.footer])
    #expect([large.inlineChoices, large.pinnedChoices] == [page.footer, []])
    #expect(large.opening + large.rest == page.rows)
    let firstLevel = try app.top.links[0]
    #expect(large.rest.first == .link(link: firstLevel))
  }

  /// By the WCAG formula.
  private func contrast(_ one: Int, _ other: Int) -> Double {
    let luminances = [one, other].map { (hex: Int) -> Double in
      let parts = [16, 8, 0].map { (shift: Int) -> Double in
        let part = Double((hex >> shift) & 0xFF) / 255
        return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4)
      }
      return zip(parts, [0.2126, 0.7152, 0.0722]).map(*).reduce(0.05, +)
    }
    return max(luminances[0] / luminances[1], luminances[1] / luminances[0])
  }
}
