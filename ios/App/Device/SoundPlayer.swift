import AVFoundation
import Foundation
import ReversiBindings

/// Plays the sounds off the main thread, where starting the audio hardware would stall a flip.
actor SoundPlayer {
  private var players: [SoundEffectKind: AVAudioPlayer] = [:]

  func play(_ effect: SoundEffectKind) {
    guard let player = players[effect] ?? load(effect) else { return }
    players[effect] = player
    player.currentTime = 0
    player.play()
  }

  private func load(_ effect: SoundEffectKind) -> AVAudioPlayer? {
    // Ambient sound obeys the silent switch and leaves the player's music on.
    try? AVAudioSession.sharedInstance().setCategory(.ambient)
    let url = Bundle.main.url(forResource: fileName(of: effect), withExtension: nil)
    return url.flatMap { try? AVAudioPlayer(contentsOf: $0) }
  }

  private func fileName(of effect: SoundEffectKind) -> String {
    switch effect {
    case .place: "place.wav"
    case .pass: "pass.wav"
    case .success: "success.wav"
    case .setback: "setback.wav"
    }
  }
}
