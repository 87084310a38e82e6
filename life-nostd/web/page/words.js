// The page's own words, in English and Portuguese. Those about the game come from the core.

/** @import { Area } from "./area.js" */

/** @satisfies {Record<string, [string, string]>} */
const WORDS = {
  locale: ["en", "pt-BR"],
  otherLocale: ["pt-BR", "en"],
  otherLanguage: ["Português", "English"],
  title: ["Game of Life", "Jogo da Vida"],
  game: ["Game", "Jogo"],
  why: ["Why", "Por quê"],
  memory: ["Memory", "Memória"],
  notKept: [
    "This browser cannot keep the game. Download it before you leave.",
    "Este navegador não consegue guardar o jogo. Baixe-o antes de sair.",
  ],
  dismiss: ["Close the message", "Fechar a mensagem"],

  play: ["Play", "Animar"],
  pause: ["Pause", "Pausar"],
  step: ["Step", "Avançar"],
  back: ["Back to the drawing", "Voltar ao desenho"],
  speed: ["Speed", "Velocidade"],
  perSecond: ["{} a second", "{} por segundo"],
  undo: ["Undo", "Desfazer"],
  redo: ["Redo", "Refazer"],

  board: ["Board", "Tabuleiro"],
  zoomIn: ["Zoom in", "Aproximar"],
  zoomOut: ["Zoom out", "Afastar"],
  whole: ["Whole board", "Tabuleiro inteiro"],
  part: ["Rows {}–{}, columns {}–{} of {}×{}", "Linhas {}–{}, colunas {}–{} de {}×{}"],
  place: ["Row {}, column {}", "Linha {}, coluna {}"],
  howItWorks: [
    "Each cell lives or dies by its eight neighbours: see Why.",
    "Cada célula vive ou morre conforme as oito vizinhas: veja Por quê.",
  ],
  howToDraw: [
    "Draw on the board, or use the arrow keys and Enter. Space plays, and s steps. The wheel zooms, and Shift with a drag moves the view.",
    "Desenhe no tabuleiro, ou use as setas e Enter. Espaço anima, e s avança. A roda do mouse dá zoom, e arrastar com Shift move a vista.",
  ],
  howToDrawByTouch: [
    "Tap a cell, or start a line sideways. Two fingers zoom and move the view.",
    "Toque em uma célula, ou comece uma linha para o lado. Dois dedos dão zoom e movem a vista.",
  ],
  clear: ["Clear", "Limpar"],
  random: ["Random", "Sortear"],
  size: ["Rows × columns", "Linhas × colunas"],
  rule: ["Rule", "Regra"],
  sizeExample: ["That is 20 rows of 40 cells.", "Isso dá 20 linhas de 40 células."],
  ruleExample: [
    "In B3/S23 a cell is born with 3 neighbours, and survives with 2 or 3.",
    "Em B3/S23 uma célula nasce com 3 vizinhas, e sobrevive com 2 ou 3.",
  ],
  fit: ["Shrink to fit", "Ajustar às células"],
  wraps: ["Wrap the edges", "Bordas ligadas"],
  cutOff: [
    "Some cells did not fit on the smaller board.",
    "Algumas células não couberam no tabuleiro menor.",
  ],
  undoCut: ["Undo everything back to the old size", "Desfazer tudo até o tamanho anterior"],
  dismissCut: ["Close the warning", "Fechar o aviso"],
  noSuchRule: ["no rule has that name", "nenhuma regra tem esse nome"],
  strayInRule: [
    "“{}” is not B, S, / or a number of neighbours",
    "“{}” não é B, S, / nem um número de vizinhas",
  ],
  nineInRule: ["a cell has only 8 neighbours, not 9", "uma célula tem só 8 vizinhas, e não 9"],
  halvesOfRule: [
    "a rule has two halves, one after B and one after S",
    "uma regra tem duas metades, uma depois do B e outra depois do S",
  ],
  patterns: ["Patterns", "Padrões"],
  howToAdd: [
    "Choose one to open it, or + to add it to the board.",
    "Escolha um para abrir, ou + para juntar ao jogo.",
  ],
  addPattern: ["Add {} to the board", "Juntar {} ao tabuleiro"],
  toAdd: ["Paste a pattern to add", "Cole um padrão para juntar"],
  addTyped: ["Add this text to the board", "Juntar este texto ao tabuleiro"],
  addInstead: ["Add it to my board instead", "Só juntar ao meu tabuleiro"],
  nothingToAdd: ["It has no live cell to add.", "Não há célula viva para juntar."],
  adding: ["Adding: {}.", "Juntando: {}."],
  tooLarge: ["{} is {}×{}, and does not fit on this board.", "{} tem {}×{}, e não cabe neste tabuleiro."],
  howToStamp: [
    "Click where it goes, or use the arrow keys and Enter. r turns it, and f flips it.",
    "Clique no lugar, ou use as setas e Enter. r gira, e f espelha.",
  ],
  howToStampByTouch: ["Tap or drag to move it.", "Toque ou arraste para mover."],
  turnStamp: ["Turn", "Girar"],
  flipStamp: ["Flip", "Espelhar"],
  putDown: ["Put it down", "Colocar"],
  enlarge: ["Enlarge the board", "Aumentar o tabuleiro"],
  dropStamp: ["Cancel", "Cancelar"],
  ownSettings: ["It brings its own size and rule: {}, {}.", "Vem com tamanho e regra próprios: {}, {}."],
  file: ["File", "Arquivo"],
  open: ["Open…", "Abrir…"],
  howToOpen: [
    "You can also drop a file here, or paste one.",
    "Você também pode arrastar ou colar um arquivo.",
  ],
  downloadBoard: ["Download board", "Baixar tabuleiro"],
  downloadRle: ["Download RLE", "Baixar RLE"],
  boardFileLoses: [
    "A board file loses {}. RLE keeps everything.",
    "O arquivo de tabuleiro perde {}. O RLE guarda tudo.",
  ],
  copyLink: ["Copy link", "Copiar link"],
  linkCopied: [
    "Link copied. It carries the whole game, and can be pasted on any copy of this page.",
    "Link copiado. Ele leva o jogo inteiro, e pode ser colado em qualquer cópia desta página.",
  ],
  notOpened: ["Not opened. Your board is unchanged.", "Não foi aberto. Seu tabuleiro não mudou."],
  opened: ["Opened: {}.", "Aberto: {}."],
  chooseOne: ["Open it if:", "Abrir se:"],
  orChoose: ["Open it again if:", "Abrir de novo se:"],
  pasted: ["paste", "texto colado"],
  unreadable: ["the file could not be read", "não foi possível ler o arquivo"],
  otherGames: ["Earlier games", "Jogos anteriores"],
  noOtherGames: [
    "Games saved with n in the console will be here, and those of other tabs.",
    "Os jogos salvos com n no console aparecerão aqui, e os de outras abas.",
  ],
  mayBeDeleted: [
    "These are only in this browser, which may delete them: a private window does when it closes, and Safari after seven days with no visit. Download a game that matters.",
    "Eles ficam só neste navegador, que pode apagá-los: uma janela anônima apaga ao fechar, e o Safari após sete dias sem visita. Baixe o jogo que for importante.",
  ],
  shownAsDrawn: ["shown as it was drawn", "mostrado como foi desenhado"],
  saved: ["saved", "salvo"],
  remove: ["Remove this game", "Remover este jogo"],
  bringBack: ["Removed. Bring it back", "Removido. Trazer de volta"],

  now: ["This generation", "Esta geração"],
  next: ["The next generation", "A próxima geração"],
  howToPoint: [
    "Point at a cell, or use the arrow keys. A click holds it.",
    "Aponte para uma célula, ou use as setas. Um clique a fixa.",
  ],
  howToLetGo: [
    "Held. Click it again, or press Escape, to let go.",
    "Fixada. Clique de novo, ou tecle Esc, para soltar.",
  ],
  howToPointByTouch: [
    "Tap a cell. Two fingers zoom and move the view.",
    "Toque em uma célula. Dois dedos dão zoom e movem a vista.",
  ],
  digits: [
    "A cell's digit is the number of its rule. The totals are for the whole board.",
    "O dígito de uma célula é o número da sua regra. Os totais são do tabuleiro inteiro.",
  ],
  keyWhite: ["dead", "morta"],
  keyPink: ["is born in the next generation", "nasce na próxima geração"],
  livesOnWith: ["lives on with {}", "sobrevive com {}"],
  or: ["or", "ou"],
  keyCell: ["the cell explained", "a célula explicada"],
  keyNeighbours: ["its neighbours", "suas vizinhas"],
  edgesWrap: [
    "The edges wrap: a cell at one edge has neighbours at the other.",
    "As bordas são ligadas: uma célula na borda tem vizinhas na borda oposta.",
  ],
  print: ["Print", "Imprimir"],

  cells: ["The cells, counted from 0", "As células, contadas a partir de 0"],
  bytes: [
    "Their bytes in hex. Any row has room for 100 cells",
    "Seus bytes em hexa. Em toda linha cabem 100 células",
  ],
  copyOfRow: ["Old row {}, copied for row {}", "Antiga linha {}, copiada para a linha {}"],
  deadEdge: ["The copy: all dead, for the edge", "A cópia: toda morta, para a borda"],
  flip: ["Flip the cell", "Inverter a célula"],
  howToFlip: [
    "Point at a cell. To flip it, first hold it with a click or the arrow keys.",
    "Aponte para uma célula. Para invertê-la, fixe-a com um clique ou as setas.",
  ],
  flipAfterSweep: [
    "A cell can be flipped once the slow step is over.",
    "Só dá para inverter uma célula quando o avanço lento terminar.",
  ],
  bitOfCell: ["The bit of row {}, column {}", "O bit da linha {}, coluna {}"],
  inPlace: ["No second board", "Sem um segundo tabuleiro"],
  oneCopy: [
    "A step writes each new row over the old one. Only the row below still needs what was there, so it copies that one row: {} bytes. Slow step shows it.",
    "Cada linha nova é escrita por cima da antiga. Só a linha de baixo ainda precisa da antiga, então basta uma cópia dela: {} bytes. Veja com Avançar devagar.",
  ],
  twoCopies: [
    "A step writes each new row over the old one, so it copies the old one for the row below. The edges wrap, so it also keeps row 0 for the last row. That is two rows of {} bytes. Slow step shows it.",
    "Cada linha nova é escrita por cima da antiga, que é copiada para a linha de baixo. Com as bordas ligadas, a linha 0 também fica guardada para a última. São duas linhas de {} bytes. Veja com Avançar devagar.",
  ],
  firstRow: [
    "Row 0 is first. Beyond the edge every cell is dead, so the copy starts as zeros.",
    "A linha 0 é a primeira. Além da borda todas as células estão mortas, então a cópia começa com zeros.",
  ],
  firstRowWrapped: [
    "Row 0 is first. The edges wrap, so it has neighbours in row {}, which is copied. Row 0 is copied too, as the last row will need it.",
    "A linha 0 é a primeira. Com as bordas ligadas, ela tem vizinhas na linha {}, que é copiada. A linha 0 também é copiada, pois a última vai precisar dela.",
  ],
  sweeping: [
    "Row {} is next. What is shaded is already new, so it finds its old neighbours above in the copy of row {}.",
    "Agora é a linha {}. O que está sombreado já é novo, então ela busca as antigas vizinhas de cima na cópia da linha {}.",
  ],
  waitingCopy: ["The copy of row 0 waits for row {}.", "A cópia da linha 0 espera pela linha {}."],
  lastRowWrapped: [
    "Those below it, across the edge, are in the copy of row 0.",
    "As de baixo, do outro lado da borda, estão na cópia da linha 0.",
  ],
  slowStep: ["Slow step", "Avançar devagar"],
  nextRow: ["Next row", "Próxima linha"],
  ram: ["Bytes of RAM for 100×100 cells, six ways", "Bytes de RAM para 100×100 células, de seis modos"],
  rung1: ["A byte for each cell", "Um byte por célula"],
  rung2: ["A bit for each cell", "Um bit por célula"],
  rung3: ["The step in place", "Um só tabuleiro"],
  rung4: ["The tiny image", "A imagem mínima"],
  rung5: ["The Uno", "O Uno"],
  rung6: ["A word at a time", "Uma palavra por vez"],
  chipHas: ["What the {} has", "O que o {} tem"],

  command: ["Type a command", "Digite um comando"],
  send: ["Send", "Enviar"],
  help: ["help", "ajuda"],
  stop: ["Stop", "Parar"],
  stopped: ["The run was stopped.", "A execução foi interrompida."],
  stoppedAndDropped: [
    "The run was stopped, and what you typed ahead was dropped.",
    "A execução foi interrompida, e o que você digitou na espera foi descartado.",
  ],
  savedHere: [
    "in this browser. Find it in Game, under Earlier games.",
    "neste navegador. Procure-o em Jogo, na lista Jogos anteriores.",
  ],
  fileIsSafer: [
    "A browser may delete what it keeps. A file is safer.",
    "O navegador pode apagar o que guarda. Um arquivo é mais seguro.",
  ],
  storageRefused: [
    "this browser's storage is forbidden or full",
    "o armazenamento do navegador está bloqueado ou cheio",
  ],
};

let language = 0;

/**
 * The values take the places marked `{}`, in order.
 * @type {(key: keyof typeof WORDS, ...values: (string | number)[]) => string}
 */
export const word = (key, ...values) => WORDS[key][language].replaceAll("{}", () => `${values.shift()}`);

/**
 * Says which part of a board this is, with rows and columns counted from `first`.
 * @type {(part: Area, board: Area, first?: number) => string}
 */
export function partInWords({ top, left, rows, cols }, board, first = 1) {
  const ends = [top, top + rows - 1, left, left + cols - 1].map((place) => place + first);
  return word("part", ...ends, board.rows, board.cols);
}

/**
 * Rewords the document: `data-word` is the key of an element's text, and `data-name` of its name.
 * @param {boolean} isPortuguese
 */
export function chooseLanguage(isPortuguese) {
  language = Number(isPortuguese);
  document.documentElement.lang = word("locale");
  for (const named of document.querySelectorAll("[data-word], [data-name]")) {
    const { word: text, name } = /** @type {Record<string, keyof typeof WORDS>} */ (
      /** @type {HTMLElement} */ (named).dataset
    );
    if (text) named.textContent = word(text);
    if (name) named.setAttribute("aria-label", word(name));
    if (name && "placeholder" in named) named.placeholder = word(name);
  }
}
