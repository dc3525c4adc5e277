package app.reversi.platform

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.os.Vibrator
import app.reversi.core.DeviceEnvironment
import java.time.OffsetDateTime

/** Reports the languages, the time zone and the hardware. A new language restarts the activity, and so this too. */
class EnvironmentWatcher(
    private val context: Context,
    private val privacyPolicyUrl: String,
    private val report: (DeviceEnvironment) -> Unit,
) : BroadcastReceiver() {
    /** Reports at once, and again at each change until [stop]. */
    fun start() {
        val changes = IntentFilter().apply {
            addAction(Intent.ACTION_TIMEZONE_CHANGED)
            addAction(Intent.ACTION_TIME_CHANGED)
            // Daylight saving has no broadcast of its own. The core ignores a report that changes nothing.
            addAction(Intent.ACTION_TIME_TICK)
        }
        context.registerReceiver(this, changes)
        report(environment())
    }

    fun stop() = context.unregisterReceiver(this)

    override fun onReceive(context: Context, intent: Intent) = report(environment())

    private fun environment() = DeviceEnvironment(
        languages = context.resources.configuration.locales.toLanguageTags().split(','),
        utcOffsetSeconds = OffsetDateTime.now().offset.totalSeconds,
        hasHaptics = context.getSystemService(Vibrator::class.java).hasVibrator(),
        privacyPolicyUrl = privacyPolicyUrl,
    )
}
