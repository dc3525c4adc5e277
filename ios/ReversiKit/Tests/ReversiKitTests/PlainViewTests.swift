import ReversiBindings
import Testing

/// The app draws scenes, but other Swift programs use `view()` and `nextView(after:)`.
@Suite(.timeLimit(.minutes(5)))
struct PlainViewTests {
  @Test func aProgramThatKnowsOnlyViewsPlaysAndResumes() async throws {
    let folder = try TemporaryFolder()
    let options = RunOptions(seed: 1, skipPauses: true)
    let core = folder.openCore(options)
    defer { core.shutdown() }
    let easy = try #require(links(of: core.view()).first)
    #expect(easy.label == "Easy")
    core.send(action: easy.action)

    let start = try await board(of: core, withDiscs: [2, 2])
    let d3 = try #require(start.board.squares.first { $0.name == "d3" }?.legal)
    core.send(action: d3.action)
    let reply = try await board(of: core, withDiscs: [3, 3])
    #expect(reply.status == "Your move")
    #expect(core.view().cues.contains { $0.kind == .sound(effect: .place) })
    core.shutdown()

    let reopened = folder.openCore(options)
    defer { reopened.shutdown() }
    let resumed = try #require(boardScreen(of: reopened.view()))
    #expect(resumed.board.squares.map(\.disc) == reply.board.squares.map(\.disc))
  }

  private func board(of core: ReversiCore, withDiscs discs: [Int32]) async throws -> BoardScreenView
  {
    var view = core.view()
    while true {
      if let screen = boardScreen(of: view), screen.chips.map(\.count) == discs { return screen }
      view = try #require(await core.nextView(after: view.revision))
    }
  }

  // Neither switch has a default, so a new case in a released type stops this file compiling.

  private func boardScreen(of view: AppView) -> BoardScreenView? {
    switch view.screens.last?.content {
    case .board(let screen): screen
    case .page, nil: nil
    }
  }

  private func links(of view: AppView) -> [LinkView] {
    guard case .page(let rows, _) = view.screens.last?.content else { return [] }
    return rows.compactMap { (row: PageRow) in
      switch row {
      case .link(let link): link
      case .heading, .paragraph, .switch, .choice, .record, .diagram, .graph, .meter, .buttons: nil
      }
    }
  }
}
