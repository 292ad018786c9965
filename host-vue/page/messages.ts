const zh = {
  title: '童年小棋局',
  tagline: '两个老游戏，一个人玩，两个人也能玩',
  sliding: '数字华容道',
  slidingBlurb: '滑动方块，把数字排整齐',
  tigers: '老虎吃绵羊',
  tigersBlurb: '当老虎，还是当绵羊？',
  home: '首页',
  otherLanguage: 'English',
  share: '分享',
  copied: '链接已复制',
  copyByHand: '请复制这个链接',
  enterBoard: '输入盘面',
  boardLabel: '每行写一排数字，空格写 0',
  play: '开始',
  solve: '看解法',
  cancel: '取消',
  close: '关闭',
}

export type PageMessages = typeof zh

const en: PageMessages = {
  title: 'Tiles and Tigers',
  tagline: 'Two classic games from China',
  sliding: 'Sliding Puzzle',
  slidingBlurb: 'Slide the tiles into order',
  tigers: 'Tigers and Sheep',
  tigersBlurb: 'Two tigers, one flock. Pick a side!',
  home: 'Home',
  otherLanguage: '中文',
  share: 'Share',
  copied: 'Link copied',
  copyByHand: 'Copy this link',
  enterBoard: 'Input',
  boardLabel: 'One row of numbers on each line, with 0 for the blank',
  play: 'Play',
  solve: 'Solve it',
  cancel: 'Cancel',
  close: 'Close',
}

export const pageMessages = { zh, en }
