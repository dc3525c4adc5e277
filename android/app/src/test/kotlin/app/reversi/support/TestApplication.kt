package app.reversi.support

import app.reversi.CoreStore
import app.reversi.ReversiApplication
import app.reversi.core.DeviceEnvironment
import app.reversi.core.ReversiCoreInterface

/** The real application on the real core, but seeded, and able to start over as a new process would. */
class TestApplication : ReversiApplication() {
    var options = REPEATABLE
    override var privacyPolicyUrl = ""
    private val openDriver = lazy { CoreDriver(deviceInfo(), options) }
    private var openStore: CoreStore? = null

    val driver by openDriver

    /** All that the core has been told of the device, much of which shows in no scene. */
    val environments = mutableListOf<DeviceEnvironment>()

    override val store get() = openStore ?: CoreStore(Overheard(driver.core)).also { openStore = it }

    fun restartCore() {
        driver.restart()
        openStore = null
    }

    override fun onTerminate() {
        if (openDriver.isInitialized()) driver.close()
        super.onTerminate()
    }

    private inner class Overheard(private val core: ReversiCoreInterface) : ReversiCoreInterface by core {
        override fun setEnvironment(environment: DeviceEnvironment) {
            environments += environment
            core.setEnvironment(environment)
        }
    }
}
