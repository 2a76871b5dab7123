// A GTK module that makes F12 a touchpad pinch to twice the size, since Xvfb has no touchpad.

#include <gtk/gtk.h>

static void pinch(GtkWidget *webview, GdkTouchpadGesturePhase phase, double scale) {
  GdkEvent *event = gdk_event_new(GDK_TOUCHPAD_PINCH);
  event->touchpad_pinch.window = g_object_ref(gtk_widget_get_window(webview));
  event->touchpad_pinch.phase = phase;
  event->touchpad_pinch.n_fingers = 2;
  event->touchpad_pinch.scale = scale;
  event->touchpad_pinch.x = gtk_widget_get_allocated_width(webview) / 2;
  event->touchpad_pinch.y = gtk_widget_get_allocated_height(webview) / 2;
  GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
  gdk_event_set_device(event, gdk_seat_get_pointer(seat));
  gtk_main_do_event(event);
  gdk_event_free(event);
}

// WebKit asks the page for its geometry before it magnifies, so the steps take time.
static int step(void *webview) {
  static double scale = 1;
  scale += 0.125;
  pinch(webview, GDK_TOUCHPAD_GESTURE_PHASE_UPDATE, scale);
  if (scale < 2) return G_SOURCE_CONTINUE;
  pinch(webview, GDK_TOUCHPAD_GESTURE_PHASE_END, scale);
  return G_SOURCE_REMOVE;
}

static int on_key(GtkWidget *window, GdkEventKey *key, void *unused) {
  if (key->keyval != GDK_KEY_F12 || key->type != GDK_KEY_PRESS) return FALSE;
  GtkWidget *webview = gtk_window_get_focus(GTK_WINDOW(gtk_widget_get_toplevel(window)));
  pinch(webview, GDK_TOUCHPAD_GESTURE_PHASE_BEGIN, 1);
  g_timeout_add(50, step, webview);
  return TRUE;
}

void gtk_module_init(void) {
  gtk_key_snooper_install(on_key, NULL);
}
