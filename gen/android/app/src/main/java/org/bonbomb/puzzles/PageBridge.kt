package org.bonbomb.puzzles

import android.content.Intent
import android.graphics.Color
import android.webkit.JavascriptInterface
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep

/** `window.android` in the page, for what neither the WebView nor an official plugin can do. */
@Keep
class PageBridge(private val activity: ComponentActivity) {
  @JavascriptInterface
  fun share(text: String) {
    val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    activity.runOnUiThread { activity.startActivity(Intent.createChooser(send, null)) }
  }

  @JavascriptInterface
  fun colorSystemBars(color: String, isDark: Boolean) {
    val page = Color.parseColor(color)
    val style = if (isDark) SystemBarStyle.dark(page) else SystemBarStyle.light(page, Color.BLACK)
    activity.runOnUiThread {
      activity.enableEdgeToEdge(style, style)
      activity.window.decorView.setBackgroundColor(page)
    }
  }
}
