/** Only what any Vue app needs: no rule for WASM, and no TypeScript. */
import HtmlPlugin from 'html-webpack-plugin'
import CssPlugin from 'mini-css-extract-plugin'
import { VueLoaderPlugin } from 'vue-loader'

export default {
  mode: 'production',
  entry: './src/main.js',
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
    ],
  },
  plugins: [new VueLoaderPlugin(), new CssPlugin(), new HtmlPlugin()],
  performance: false,
}
