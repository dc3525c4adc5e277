import Foundation
import ReversiBindings
import ReversiKit
import Testing

@MainActor
@Suite(.timeLimit(.minutes(5)))
struct StoreTests {
  @Test func eachCueIsCarriedOutOnceAndAcknowledged() async throws {
    let app = try await TestApp.twoPlayers()
    try await app.tap("d3")
    try await app.tap("c3")
    #expect(app.phone.sounds == [.place, .place])
    #expect(app.phone.haptics == 2)
    #expect(app.phone.announcements.filter { $0.contains("played d3") }.count == 1)
    #expect(app.scene.cues.isEmpty)
  }

  @Test func aMoveIsSpokenInOneBreathWithThePassOrResultThatFollows() async throws {
    let app = try await TestApp()
    try await app.press("Medium")
    let row = "XO------"
    try await app.send(.importText(text: row + String(repeating: "-", count: 48) + row + " X"))
    try await app.press("Play on")
    for (square, sequel) in [("c1", "White has no move"), ("c8", "You won")] {
      try await app.tap(square)
      let lines = try #require(app.phone.announcements.last).components(separatedBy: "\n")
      #expect(lines.first?.contains("played \(square)") == true)
      #expect(lines.dropFirst().joined().contains(sequel))
    }
  }

  @Test func theComputersReplyArrivesWithNoFurtherAction() async throws {
    let app = try await TestApp(skipPauses: false)
    try await app.press("Easy")
    let board = try app.board
    app.store.send(try #require(try board.legalMove(at: board.index(of: "d3"))).action)
    try await app.wait { $0.rootScreen?.boardScreen?.chips.map(\.count) == [3, 3] }
    #expect(try app.screen.status == "Your move")
  }

  @Test func aSwipeBackShortensThePathBeforeTheCoreAnswers() async throws {
    let app = try await TestApp.twoPlayers()
    try await app.press("Home")
    try await app.press("Settings")
    let (menu, settings) = (app.scene.screens[1].id, app.scene.screens[2].id)
    #expect(app.store.path == [menu, settings])

    app.store.path = []
    #expect(app.store.path.isEmpty)
    #expect(app.scene.screens.count == 3)

    try await app.settle()
    #expect(app.scene.screens.count == 1)
    #expect(app.store.screen(withId: settings)?.title == "Settings", "It is still sliding away")
  }

  @Test(arguments: [AppVisibility.inactive, .background])
  func aMoveIsOnDiskBeforeTheBackgroundTaskEnds(_ visibility: AppVisibility) async throws {
    let app = try await TestApp.twoPlayers()
    let board = try app.board
    app.store.send(try #require(try board.legalMove(at: board.index(of: "d3"))).action)
    app.store.visibilityChanged(to: visibility)
    #expect(app.phone.backgroundTasks == 1)

    let frozen = await withCheckedContinuation { continuation in
      app.phone.onSleep = { [folder = app.folder] in
        continuation.resume(returning: try? TemporaryFolder(copying: folder.url))
      }
    }
    let core = try #require(frozen).openCore(RunOptions(seed: 1, skipPauses: true))
    defer { core.shutdown() }
    #expect(core.scene().screens.first?.boardScreen?.chips.map(\.count) == [4, 1])
    #expect(app.phone.backgroundTasks == 0)
  }

  @Test func theComputerWaitsInTheBackgroundAndMovesOnReturn() async throws {
    let app = try await TestApp()
    try await app.press("Easy")
    app.store.visibilityChanged(to: .background)
    try await app.tap("d3")
    #expect(try app.discs == [4, 1])
    app.store.visibilityChanged(to: .inactive)
    try await app.settle()
    #expect(try app.discs == [3, 3])
  }

  @Test func theShareSheetGetsTheMoves() async throws {
    let app = try await TestApp.twoPlayers()
    try await app.tap("f5")
    try await app.tap("d6")
    try await app.press("Home")
    try await app.press("Share moves")
    #expect(app.phone.shared == ["f5d6"])
  }

  @Test func aReviewKeepsItsLayoutWhileALineIsTried() async throws {
    let app = try await TestApp.twoPlayers()
    // The timeline is all that the layout knows of a scene.
    #expect(try app.screen.timeline == nil)
    try await app.send(.importText(text: "f5 d6 c3"))
    #expect(try app.screen.timeline != nil)
    try await app.tap(#require(try app.board.dots.first))
    #expect(try app.screen.timeline != nil)
  }

  @Test func aHintsLineIsNumberedAndItsFirstDiscCanStillBeTapped() async throws {
    let app = try await TestApp.twoPlayers()
    try await app.press("Hint")
    let hinted = try #require(try app.board.squares.first { $0.mark == .best })
    #expect(hinted.step == SceneStep(label: "1", disc: .black))
    try await app.press("Step forward")
    #expect(try app.board.dots == [hinted.name])
    try await app.tap(hinted.name)
    #expect(try app.screen.status == "White to move")
  }

  @Test func theStripKeepsTheCurrentMoveInTheMiddleAndStopsAtTheEnds() async throws {
    let app = try await TestApp.twoPlayers()
    try await app.send(.importText(text: "e6 f4 e3 f6 g5 d6 e7 f5 c5"))
    let strip = { (width: CGFloat) in
      try #require(try app.screen.timeline).strip(width: width, textScale: 1)
    }
    #expect(try strip(290) == 4..<9)
    try await app.press("5. Black, g5")
    #expect(try [290, 230, 10, 900].map(strip) == [2..<7, 3..<6, 4..<5, 0..<9])
    try await app.press("First move")
    #expect(try strip(290) == 0..<5)
  }
}
