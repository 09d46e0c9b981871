// Prints a page to a PDF file with WebKitGTK, whose WebDriver cannot print. It runs under gjs.
/* global ARGV */
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';

const { url, file, paper, isSideways, window: size } = JSON.parse(ARGV[0]);
Gtk.init(null);
const view = new WebKit.WebView();
const frame = new Gtk.Window({ defaultWidth: size.width, defaultHeight: size.height });
frame.add(view);
frame.show_all();

// The page gives itself a title once it has drawn the book.
view.connect('notify::title', () => {
  if (view.title !== 'ready') return;
  const printSettings = new Gtk.PrintSettings();
  printSettings.set_printer('Print to File');
  printSettings.set('output-file-format', 'pdf');
  printSettings.set('output-uri', `file://${file}`);
  const pageSetup = new Gtk.PageSetup();
  pageSetup.set_paper_size_and_default_margins(
    new Gtk.PaperSize(paper === 'A4' ? 'iso_a4' : 'na_letter'),
  );
  pageSetup.set_orientation(Gtk.PageOrientation[isSideways ? 'LANDSCAPE' : 'PORTRAIT']);
  const operation = new WebKit.PrintOperation({ webView: view, printSettings, pageSetup });
  operation.connect('failed', (_, error) => console.error(error.message));
  operation.connect('finished', () => Gtk.main_quit());
  operation.print();
});
view.load_uri(url);
Gtk.main();
