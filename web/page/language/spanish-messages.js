/**
 * The server's messages and their Spanish, tried in order. explanations.js defines the {slots}, and {1}, {2} and so on
 * stand for them in the Spanish. No adjective agrees with a slot, as a piece may be of either gender.
 * @type {[string, string][]}
 */
export const MESSAGES = [
  // Messages that hold others
  ['line {word}: {clause}', 'línea {1}: {2}'],
  ['{clause} (read as chess, since no variant is named)', '{1} (leída como ajedrez, pues no se indica el juego)'],
  ['{clause} (it is legal in Spanish piece letters)', '{1} (es legal con las letras de las piezas en español)'],
  ['{word} {quote}: {clause}', '{1} {2}: {3}'],
  ['{clause}; did you mean {list}?', '{1}; ¿querías decir {2}?'],
  ['bad FEN {quote} for {word}: {clause}', 'el FEN {1} no vale para {2}: {3}'],

  // Any game
  ['the game is over', 'la partida ha terminado'],
  ['there is no piece on {word}', 'no hay ninguna pieza en {1}'],
  ['there is no {wanted} on {word}', 'no hay {1} en {2}'],
  ['it is ambiguous: it could be {moves}', 'es ambigua: podría ser {1}'],
  ['it is too long to be a move', 'es demasiado larga para ser una jugada'],
  ['that piece cannot go there', 'esa pieza no puede ir ahí'],
  ['{word} is not a Spanish piece letter', '{1} no es la letra de ninguna pieza en español'],
  ['this board has no square {word}', 'este tablero no tiene la casilla {1}'],
  ['found no game or position', 'no se encontró ninguna partida ni posición'],
  ['the game is longer than {word} plies', 'la partida tiene más de {1} jugadas'],
  [
    '{word} searches are running, which is the limit: close a tab',
    'hay {1} búsquedas en marcha, que es el límite: cierra una pestaña',
  ],

  // Bulldog and chess
  ['a move is written like e4, Nf3, e2e4 or O-O', 'una jugada se escribe como e4, Cf3, e2e4 u O-O'],
  ['a player may not pass', 'no se puede pasar'],
  ['you have no {wanted}', 'no tienes {1}'],
  ['no {wanted} of yours can reach {word}', 'no tienes {1} que llegue a {2}'],
  ['you already have {piece}', 'ahí ya está {1}'],
  ['{piece} is not {kind}', '{1} no es {2}'],
  ["{piece} is {side}'s, and {side} is to move", '{1} es de {2}, y juegan {3}'],
  ['{piece} has to leave its square', '{1} tiene que salir de su casilla'],
  ['{piece} is in the way', '{1} está en el camino'],
  ['{piece} is shielded by {piece}', '{1} está bajo el escudo de {2}'],
  ['{kind} does not move from {word} to {word}', '{1} no mueve de {2} a {3}'],
  [
    "your joker has no power yet: it copies your opponent's last move",
    'tu joker aún no tiene poder: imita la última jugada de tu rival',
  ],
  ['your joker moves as {kind} now', 'tu joker mueve ahora como {1}'],
  ['your joker moves as {kind} now, but one square only', 'tu joker mueve ahora como {1}, pero solo una casilla'],
  ['your joker moves as {kind} now, and {clause}', 'tu joker mueve ahora como {1}, y {2}'],
  [
    'a pawn moves one square, or up to {count} from its second rank',
    'un peón avanza una casilla, o hasta {1} desde su segunda fila',
  ],
  [
    'a guard moves one square, or two from its second rank',
    'un guardia mueve una casilla, o dos desde su segunda fila',
  ],
  ['the king moves one square, or {count} when it castles', 'el rey mueve una casilla, o {1} al enrocar'],
  [
    "en passant is allowed only straight after the pawn's long step, and must leave your king safe",
    'solo se captura al paso justo después del avance largo del peón, y tu rey debe quedar a salvo',
  ],
  ['a pawn moves diagonally only to capture', 'un peón solo mueve en diagonal para capturar'],
  ['a pawn captures only diagonally', 'un peón solo captura en diagonal'],
  ['an angel never captures', 'un ángel nunca captura'],
  ['a joker does not promote', 'un joker no corona'],
  ['only a pawn that reaches the last rank promotes', 'solo corona el peón que llega a la última fila'],
  ['a pawn may not become {kind}: the choice is {moves}', 'un peón no puede convertirse en {1}: las opciones son {2}'],
  ['that move is not legal here', 'esa jugada no es legal aquí'],
  [
    'that promotion would let {piece} capture your king as {kind}',
    'con esa coronación, {1} podría capturar tu rey como {2}',
  ],
  ['{kind} move would let {piece} capture your king', 'si mueves como {1}, {2} podría capturar tu rey'],
  ['your king would be in check from {piece}', 'tu rey quedaría en jaque por {1}'],
  ['your king would still be in check, from {piece}', 'tu rey seguiría en jaque por {1}'],
  ['your king would lose its shield against {piece}', 'tu rey perdería su escudo ante {1}'],
  ['{piece} is pinned to your king by {piece}', '{2} clava a {1} contra tu rey'],
  ['you have lost the right to castle with the rook of {word}', 'has perdido el derecho a enrocar con la torre de {1}'],
  ['you may not castle out of check', 'no puedes enrocar estando en jaque'],
  ['your king would cross {word}, which {piece} attacks', 'tu rey pasaría por {1}, casilla atacada por {2}'],
  [
    'your king would cross {word}, which {piece} attacks as a king',
    'tu rey pasaría por {1}, casilla que {2} ataca como rey',
  ],

  // Football
  [
    'it is not a move: write one such as Qd4, Qd4:g7, e5:g7:e9 or d1d4,e5g7',
    'no es una jugada: escribe algo como Dd4, Dd4:g7, e5:g7:e9 o d1d4,e5g7',
  ],
  ['{word} is not on the board, which ends at {word}', '{1} no está en el tablero, que termina en {2}'],
  ['the match is over', 'el partido ha terminado'],
  ['football has no castling', 'en el fútbol no hay enroque'],
  [
    'there is no passing: a turn moves a piece or the ball',
    'no se puede pasar el turno: hay que mover una pieza o el balón',
  ],
  [
    "there is no passing: kicks alone may not end on the ball's starting square, {word}",
    'no se puede pasar el turno: sin mover una pieza, el balón no puede acabar donde empezó, en {1}',
  ],
  ['the piece move comes before the kicks', 'la pieza se mueve antes de los toques'],
  ['a turn moves one piece at most', 'en un turno se mueve una pieza como mucho'],
  [
    'a turn moves one piece at most, before its kicks, and the ball is on {word}',
    'en un turno se mueve una pieza como mucho, antes de los toques, y el balón está en {1}',
  ],
  ["{piece} is {side}'s, and it is {side}'s turn", '{1} es de {2}, y juegan {3}'],
  ['{piece} is already there', '{1} ya está ahí'],
  ['{side} has no {wanted}', '{1} no tienen {2}'],
  ["no {wanted} of {side}'s can reach {word}", '{2} no tienen {1} que llegue a {3}'],
  ['no piece may stop on a goal, and {word} is one', 'ninguna pieza puede detenerse en una portería, y {1} lo es'],
  ['no piece may land on the ball, which is on {word}', 'ninguna pieza puede caer sobre el balón, que está en {1}'],
  ['{piece} cannot reach {word}: {kind} moves {clause}', '{1} no llega a {2}: {3} mueve {4}'],
  [
    '{piece} is in the way, and nothing is ever captured in football',
    '{1} está en el camino, y en el fútbol no hay capturas',
  ],
  ['{piece} blocks {piece}', '{1} cierra el paso a {2}'],
  ['{piece} blocks the ball', '{1} cierra el paso al balón'],
  ['the turn ends when the ball stops on a goal', 'el turno termina cuando el balón se detiene en una portería'],
  ['a turn has three kicks at most', 'un turno tiene tres toques como mucho'],
  [
    'with KickAfterMove off, a turn is a piece move or kicks, never both',
    'sin «patear tras mover», el turno es mover o patear, nunca ambas cosas',
  ],
  [
    'with SideShots off, a ball rolling along a rank may neither stop on a goal nor cross it',
    'sin «tiros laterales», el balón que rueda por una fila no puede entrar en una portería ni cruzarla',
  ],
  ['the ball is on {word}, not on {word}', 'el balón está en {1}, no en {2}'],
  ['a kick must move the ball, which is already on {word}', 'un toque debe mover el balón, que ya está en {1}'],
  [
    'the ball must land on an empty square, and there is {piece}',
    'el balón debe caer en una casilla vacía, y ahí está {1}',
  ],
  ['{side} has no piece next to the ball on {word}', '{1} no tienen ninguna pieza junto al balón, que está en {2}'],
  ['{piece} cannot kick from {word} to {word}: {reason}', '{1} no puede patear de {2} a {3}: {4}'],
  ['{kind} sends the ball {clause}', '{1} envía el balón {2}'],
  [
    'the ball goes away from the kicker, to a square that is not next to the knight',
    'el balón se aleja de quien patea, a una casilla que no esté junto al caballo',
  ],
  [
    'the ball goes away from the kicker, so {kind} must stand {clause} next to it',
    'el balón se aleja de quien patea, así que {1} debe estar junto a él {2}',
  ],
  ['the ball goes away from the kicker, in a straight line', 'el balón se aleja de quien patea, en línea recta'],
  ["by a knight's leap", 'a salto de caballo'],
  ['along a diagonal', 'en diagonal'],
  ['along a rank or file', 'por filas o columnas'],
  ['along a rank, file or diagonal', 'por filas, columnas o diagonales'],
  ['one square', 'una casilla'],
  ['orthogonally', 'en su fila o columna'],
  ['diagonally', 'en diagonal'],

  // The commonest faults in a FEN
  ['the side to move is missing', 'falta el bando que juega'],
  ['the side to move is {quote}, not w or b', 'el bando que juega es {1}, y no w ni b'],
  ['it has {word} ranks, but this board has {word}', 'tiene {1} filas, pero este tablero tiene {2}'],
  [
    'rank {word} has {word} squares, but this board has {word} files',
    'la fila {1} tiene {2} casillas, pero este tablero tiene {3} columnas',
  ],
  ['unknown piece letter {quote} on {word}', 'la letra {1} de {2} no es de ninguna pieza'],
  ['{piece} stands on a first or last rank', '{1} está en la primera o la última fila'],
  ['{side} has {word} kings, not one', '{1} tienen {2} reyes, y no uno'],
  ["{side} is to move, but {side}'s king is exposed to {piece}", 'juegan {1}, pero el rey de {2} está expuesto a {3}'],
  ['there is no ball (*)', 'falta el balón (*)'],
  ['there is more than one ball', 'hay más de un balón'],

  // Several reasons, such as one for each kicker
  ['{reason}; {clause}', '{1}; {2}'],
];
