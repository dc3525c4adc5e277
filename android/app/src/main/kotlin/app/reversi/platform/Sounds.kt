package app.reversi.platform

import android.content.res.AssetManager
import android.media.AudioAttributes
import android.media.SoundPool
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner
import app.reversi.core.SoundEffectKind

/** The app's sounds, loaded for as long as the lifecycle that it observes. */
class Sounds(assets: AssetManager) : DefaultLifecycleObserver {
    private val pool = SoundPool.Builder()
        .setMaxStreams(SoundEffectKind.entries.size)
        .setAudioAttributes(
            AudioAttributes.Builder()
                .setUsage(AudioAttributes.USAGE_GAME)
                .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                .build(),
        )
        .build()

    private val ids = SoundEffectKind.entries.associateWith { effect ->
        assets.openFd("${effect.name.lowercase()}.wav").use { pool.load(it, 1) }
    }

    fun play(effect: SoundEffectKind) {
        pool.play(ids.getValue(effect), 1f, 1f, 0, 0, 1f)
    }

    override fun onDestroy(owner: LifecycleOwner) = pool.release()
}
