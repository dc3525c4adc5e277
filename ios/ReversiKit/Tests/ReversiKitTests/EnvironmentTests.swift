import Foundation
import ReversiBindings
import ReversiKit
import Testing

@MainActor
@Suite(.timeLimit(.minutes(5)))
struct EnvironmentTests {
  private let app: TestApp

  init() async throws {
    app = try await TestApp.twoPlayers()
  }

  @Test func aDeviceWithoutHapticsGetsNoTapAndNoSwitch() async throws {
    app.phone.hasHaptics = false
    app.reopen()
    try await app.tap("d3")
    #expect(app.phone.haptics == 0)
    try await app.press("Menu")
    try await app.press("Settings")
    #expect(offers("Sound") && !offers("Haptics"))
  }

  @Test func aChangeReachesTheCoreWhenTheSystemSaysSoAndOnReturn() async throws {
    try await app.press("Menu")
    try await app.press("Settings")
    #expect(offers("Haptics"))

    app.phone.hasHaptics = false
    app.phone.environmentChanged()
    try await app.settle()
    #expect(!offers("Haptics"))

    app.store.visibilityChanged(to: .background)
    app.phone.hasHaptics = true
    app.store.visibilityChanged(to: .inactive)
    try await app.settle()
    #expect(offers("Haptics"))
  }

  /// A build that is given no address leaves an empty string in `Info.plist`.
  @Test(arguments: ["", "https://example.com/privacy"])
  func aboutLinksToThePrivacyPolicyIfTheBuildHasOne(address: String) async throws {
    app.phone.privacyPolicyUrl = address
    app.reopen()
    try await app.press("Menu")
    try await app.press("About")
    try #require(offers("Privacy policy") == !address.isEmpty)
    guard !address.isEmpty else { return }
    try await app.press("Privacy policy")
    #expect(app.phone.opened.map(\.absoluteString) == [address])
  }

  private func offers(_ label: String) -> Bool {
    app.scene.offers.contains { $0.label == label }
  }
}
