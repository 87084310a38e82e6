// The page's own words, in English and Portuguese. Those about the game come from the core.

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
  howToDraw: [
    "Each cell lives or dies by its eight neighbours: see Why. Draw on the board, or use the arrow keys and Enter. Space plays, and s steps.",
    "Cada célula vive ou morre conforme as oito vizinhas: veja Por quê. Desenhe no tabuleiro, ou use as setas e Enter. Espaço anima, e s avança.",
  ],
  clear: ["Clear", "Limpar"],
  random: ["Random", "Sortear"],
  size: ["Rows × columns", "Linhas × colunas"],
  rule: ["Rule", "Regra"],
  fit: ["Shrink to fit", "Ajustar às células"],
  wraps: ["Wrap the edges", "Bordas ligadas"],
  cutOff: [
    "Some cells did not fit. Undo brings them back.",
    "Algumas células não couberam. Desfazer as traz de volta.",
  ],
  patterns: ["Patterns", "Padrões"],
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
  pasted: ["paste", "texto colado"],
  unreadable: ["the file could not be read", "não foi possível ler o arquivo"],
  otherGames: ["Earlier games", "Jogos anteriores"],
  noOtherGames: ["Games from other tabs will be here.", "Os jogos de outras abas aparecerão aqui."],

  now: ["This generation", "Esta geração"],
  next: ["The next generation", "A próxima geração"],
  howToPoint: ["Point at a cell, or use the arrow keys.", "Aponte para uma célula, ou use as setas."],
  twoColours: [
    "Pink is dead now, and alive next. Red lives on with two neighbours or fewer, and blue with more.",
    "A rosa está morta agora, e viva na próxima. A vermelha sobrevive com até duas vizinhas, e a azul, com mais.",
  ],
  print: ["Print", "Imprimir"],

  cells: ["The cells, counted from 0", "As células, contadas a partir de 0"],
  bytes: ["Their bytes in hex, 100 bits to a row", "Seus bytes em hexa, 100 bits por linha"],
  savedRow: ["copy", "cópia"],
  bitOfCell: ["The bit of row {}, column {}", "O bit da linha {}, coluna {}"],
  inPlace: ["No second board", "Sem um segundo tabuleiro"],
  notSweeping: [
    "A step writes each new row over the old one. Only the row below still needs what was there, so it copies that one row: {} bytes. Slow step shows it.",
    "Cada linha nova é escrita por cima da antiga. Só a linha de baixo ainda precisa da antiga, então basta uma cópia dela: {} bytes. Veja com Avançar devagar.",
  ],
  sweeping: [
    "Row {} is next. The shaded rows above it are already new, so it finds its old neighbours above in the copy of {} bytes.",
    "Agora é a linha {}. As linhas sombreadas acima dela já são novas, então ela busca as antigas vizinhas de cima na cópia de {} bytes.",
  ],
  slowStep: ["Slow step", "Avançar devagar"],
  nextRow: ["Next row", "Próxima linha"],
  ram: ["Bytes of RAM for 100×100 cells, six ways", "Bytes de RAM para 100×100 células, de seis modos"],
  rung1: ["A byte for each cell", "Um byte por célula"],
  rung2: ["A bit for each cell", "Um bit por célula"],
  rung3: ["The step in place", "Um só tabuleiro"],
  rung4: ["The tiny image", "A imagem mínima"],
  rung5: ["A word at a time", "Uma palavra por vez"],
  rung6: ["The Uno", "O Uno"],
  chipHas: ["What the {} has", "O que o {} tem"],

  command: ["Type a command", "Digite um comando"],
  send: ["Send", "Enviar"],
  help: ["help", "ajuda"],
  stop: ["Stop", "Parar"],
  savedHere: ["in this browser.", "neste navegador."],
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
    if (name) named.ariaLabel = word(name);
    if (name && "placeholder" in named) named.placeholder = word(name);
  }
}
