import Foundation
import ReversiBindings
import ReversiKit
import Testing

private let (d3, c4, d4, f5, e6) = (19, 26, 27, 37, 44)

/// Touch, keys and screen-reader steps, on the opening position.
@MainActor
@Suite(.timeLimit(.minutes(5)))
struct BoardInputTests {
  private let app: TestApp
  private let board: SceneBoard
  private let geometry: BoardGeometry

  init() async throws {
    app = try await TestApp.twoPlayers()
    board = try app.board
    geometry = BoardGeometry(side: 381, board: board)
  }

  @Test func eachSquareTakesTouchesUpToItsGridLines() {
    for square in 0..<64 {
      for (right, down) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let corner = CGPoint(
          x: geometry.offset(ofGridLine: square % 8 + right) + (right == 0 ? 0.1 : -0.1),
          y: geometry.offset(ofGridLine: square / 8 + down) + (down == 0 ? 0.1 : -0.1))
        #expect(geometry.square(at: corner) == square)
      }
    }
  }

  @Test func theRimCountsAsTheSquareBesideItAndBeyondItNothingDoes() {
    #expect(geometry.square(at: CGPoint(x: 0, y: 0)) == 0)
    #expect(geometry.square(at: CGPoint(x: 380.5, y: 380.5)) == 63)
    #expect(geometry.square(at: CGPoint(x: -1, y: 100)) == nil)
    #expect(geometry.square(at: CGPoint(x: 100, y: 381)) == nil)
    #expect(BoardGeometry(side: 0, board: board).square(at: .zero) == nil)
  }

  @Test func pressingADotPreviewsItsFlipsAndLiftingPlaysItOnce() {
    var press = finger(through: [d3])
    let previews = (0..<64).filter { board.preview(at: $0, of: press.target(on: board)) == .black }
    #expect(previews == [d3, d4])
    #expect(press.lift(on: board) == board.squares[d3].legal?.action)
    #expect(press.lift(on: board) == nil)
  }

  @Test func slidingOffCancelsEvenOntoAnotherDot() {
    for squares in [[d3, d4], [d3, c4], [d4, d3], [0]] {
      var press = finger(through: squares)
      #expect(press.target(on: board) == nil)
      #expect(press.lift(on: board) == nil)
    }
    #expect(finger(through: [d3, d4, d3]).target(on: board) == d3)
  }

  @Test func aTouchThatTheSystemCancelledDoesNotSpoilTheNext() {
    var press = finger(through: [d3])
    press.move(from: geometry.middle(of: f5), to: geometry.middle(of: f5), on: board, in: geometry)
    #expect(press.lift(on: board) == board.squares[f5].legal?.action)
  }

  @Test func aPressIsDroppedWhenThePositionChangesEvenBackToTheSameDiscs() async throws {
    var press = finger(through: [d3])
    try await app.tap("f5")
    try await app.press("Undo")
    let later = try app.board
    #expect(later.dots == board.dots)
    press.move(from: geometry.middle(of: d3), to: geometry.middle(of: d3), on: later, in: geometry)
    #expect(press.lift(on: later) == nil)
  }

  @Test func theFirstKeyOnlyShowsTheCursor() {
    var cursor = BoardCursor()
    #expect(cursor.press(.play, on: board) == nil)
    #expect(cursor.square == d3)
    #expect(cursor.press(.play, on: board) == board.squares[d3].legal?.action)
    #expect(cursor.press(.down, on: board) == nil)
    #expect(cursor.press(.play, on: board) == nil, "d4 is taken")
  }

  @Test func theCursorStopsAtTheEdges() {
    var cursor = BoardCursor()
    for (key, corner) in [(BoardKey.left, 16), (.up, 0), (.right, 7), (.down, 63)] {
      for _ in 0..<10 { _ = cursor.press(key, on: board) }
      #expect(cursor.square == corner)
    }
  }

  @Test func aWholeGameCanBePlayedByKeyboard() async throws {
    var cursor = BoardCursor()
    cursor.show(on: board)
    while case let board = try app.board, let goal = board.legalSquares.last {
      let from = try #require(cursor.square)
      let (right, down) = (goal % 8 - from % 8, goal / 8 - from / 8)
      for _ in 0..<abs(right) { _ = cursor.press(right > 0 ? .right : .left, on: board) }
      for _ in 0..<abs(down) { _ = cursor.press(down > 0 ? .down : .up, on: board) }
      let action = cursor.press(.play, on: board)
      try await app.send(#require(action))
    }
    #expect(try app.screen.status == "Game over")
  }

  @Test func aScreenReaderStepsRoundTheLegalMoves() {
    #expect([0, d3, d4, e6].map(board.legalSquare(after:)) == [d3, c4, f5, d3])
    #expect([63, e6, d4, d3].map(board.legalSquare(before:)) == [e6, f5, c4, e6])
  }

  @Test func flipsRippleOutwardFromTheNewDisc() async throws {
    for square in ["f5", "f6", "e6", "f4", "g5", "e7", "f7", "h5"] { try await app.tap(square) }
    let board = try app.board
    let delays = try ["h5", "g5", "f5"].map {
      DiscTurn.delay(of: board.squares[try board.index(of: $0)])
    }
    #expect(delays[0] == 0 && delays[0] < delays[1] && delays[1] < delays[2] && delays[2] < 0.3)
  }

  private func finger(through squares: [Int]) -> BoardPress {
    var press = BoardPress()
    let points = squares.map(geometry.middle(of:))
    for point in points {
      press.move(from: points[0], to: point, on: board, in: geometry)
    }
    return press
  }
}
