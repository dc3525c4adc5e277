import ReversiBindings
import ReversiKit
import Testing

@MainActor
@Suite(.timeLimit(.minutes(5)))
struct AlertTests {
  private let app: TestApp
  private var alerts: RecordingAlerts { app.phone.screen }

  init() async throws {
    app = try await TestApp.twoPlayers()
    try await app.tap("d3")
  }

  @Test func anAnsweredAlertStaysAwayAndTheNextOneShows() async throws {
    try await app.press("New game")
    alerts.tap(try #require(alerts.shown).dismiss)
    try await app.settle()
    #expect(alerts.shown == nil)
    #expect(try app.discs == [4, 1])

    try await app.press("New game")
    try await app.wait { _ in alerts.shown != nil }
    alerts.tap(try #require(alerts.shown?.confirm))
    try await app.settle()
    #expect(try app.discs == [2, 2])
  }

  @Test func anAlertThatTheSystemRefusesOrRemovesComesBack() async throws {
    alerts.refusals = 2
    try await app.press("New game")
    try await app.wait { _ in alerts.shown != nil }
    alerts.shown = nil
    try await app.wait { _ in alerts.shown != nil }
    alerts.tap(try #require(alerts.shown?.confirm))
    try await app.settle()
    #expect(try app.discs == [2, 2])
  }

  @Test func anAlertGoesWhenTheCoreReplacesOrWithdrawsItsDialog() async throws {
    try await app.press("New game")
    try await app.send(.importUnreadable)
    try await app.wait { _ in alerts.shown?.title == "Nothing was imported" }
    alerts.refusals = 2
    try await app.send(.importText(text: "f5 d6 c3"))
    try await app.wait { _ in alerts.shown == nil }
    #expect(try app.top.title == "Review")
  }
}
