package app.reversi.support

import app.reversi.CoreStore
import app.reversi.ReversiApplication

/** The real application on the real core, but seeded, and able to start over as a new process would. */
class TestApplication : ReversiApplication() {
    var options = REPEATABLE
    private val openDriver = lazy { CoreDriver(deviceInfo(), options) }
    private var openStore: CoreStore? = null

    val driver by openDriver

    override val store get() = openStore ?: CoreStore(driver.core).also { openStore = it }

    fun restartCore() {
        driver.restart()
        openStore = null
    }

    override fun onTerminate() {
        if (openDriver.isInitialized()) driver.close()
        super.onTerminate()
    }
}
