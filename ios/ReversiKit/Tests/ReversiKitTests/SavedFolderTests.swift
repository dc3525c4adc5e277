import ReversiBindings
import Testing

/// Opens copies of the folders in `tests/saves`.
@MainActor
@Suite(.timeLimit(.minutes(5)))
struct SavedFolderTests {
  @Test func aFolderSavedThroughKotlinOpens() async throws {
    let app = try await TestApp(save: "from-kotlin")
    #expect(app.view.notice == nil)
    #expect(try app.discs == [5, 2])
    #expect(app.view.shows("Last move c3"))
    try await app.press("Undo")
    #expect(app.view.shows("Last move d6"))

    try await app.press("Menu")
    try await app.press("Records")
    #expect(app.view.shows("Easy: 1 win, 0 losses, 0 ties"))
    try await app.back()
    try await app.press("Past games")
    #expect(try app.top.links.count == 1)
    #expect(app.view.shows("You won"))
  }
}
