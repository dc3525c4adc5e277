import XCTest

final class ResumeTests: XCTestCase {
  @MainActor
  func testAMoveIsStillThereAfterARelaunch() {
    continueAfterFailure = false
    let app = XCUIApplication()
    app.launchEnvironment["REVERSI_SAVE_FOLDER"] = UUID().uuidString
    app.launch()

    // A list makes its rows as they scroll into view.
    let twoPlayers = app.buttons.matching(labelStarts(with: "Two players")).firstMatch
    XCTAssertTrue(app.buttons.firstMatch.waitForExistence(timeout: 30))
    app.swipeUp()
    twoPlayers.tap()

    square("d3, empty, legal move", in: app).tap()
    square("d4, black", in: app)

    XCUIDevice.shared.press(.home)
    app.terminate()
    app.launch()

    square("d3, black", in: app)
    square("d4, black", in: app)
    square("c3, empty, legal move", in: app)
  }

  /// Waits for the square that VoiceOver would describe so, and fails without it.
  @MainActor
  @discardableResult
  private func square(_ spoken: String, in app: XCUIApplication) -> XCUIElement {
    let square = app.descendants(matching: .any).matching(labelStarts(with: spoken)).firstMatch
    XCTAssertTrue(square.waitForExistence(timeout: 30), "No square reads \(spoken)")
    return square
  }

  private func labelStarts(with text: String) -> NSPredicate {
    NSPredicate(format: "label BEGINSWITH[c] %@", text)
  }
}
