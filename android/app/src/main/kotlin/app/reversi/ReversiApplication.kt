package app.reversi

import android.app.Application
import app.reversi.core.DeviceInfo
import app.reversi.core.ReversiCore
import app.reversi.core.ShellKind
import java.time.OffsetDateTime
import java.util.Locale

/** Holds the one core of the process, so that it outlives any activity. */
open class ReversiApplication : Application() {
    // Opened on first use: a process that is started only for a backup must leave the saves alone.
    private val processStore by lazy { CoreStore(ReversiCore(deviceInfo())) }

    open val store: CoreStore get() = processStore

    /** Empty unless the build was given one. */
    open val privacyPolicyUrl: String get() = getString(R.string.privacy_policy_url)

    protected fun deviceInfo() = DeviceInfo(
        // The backup rules in res/xml name this folder.
        dataDir = filesDir.resolve("saves").path,
        locale = Locale.getDefault().toLanguageTag(),
        utcOffsetSeconds = OffsetDateTime.now().offset.totalSeconds,
        shell = ShellKind.ANDROID,
    )
}
