<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
  <context>
    <name>myst</name>
    <message>
      <source> VP</source>
      <translation> PV</translation>
    </message>
    <message>
      <source> m</source>
      <translation> m</translation>
    </message>
    <message>
      <source> mm</source>
      <translation> mm</translation>
    </message>
    <message>
      <source>"{text}" is not a whole number</source>
      <translation>«{text}» non è un numero intero</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Modifica</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;File</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Gioco</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aiuto</translation>
    </message>
    <message>
      <source>&amp;Mat</source>
      <translation>&amp;Tappetino</translation>
    </message>
    <message>
      <source>&amp;Prepare</source>
      <translation>&amp;Prepara</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>&amp;Strumenti</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Visualizza</translation>
    </message>
    <message>
      <source>(deleted)</source>
      <translation>(eliminato)</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(nessuna)</translation>
    </message>
    <message>
      <source>({name}) {note}</source>
      <translation>({name}) {note}</translation>
    </message>
    <message>
      <source>({x:.1}″, {y:.1}″)</source>
      <translation>({x:.1}″; {y:.1}″)</translation>
    </message>
    <message>
      <source>({x}″ across, {y}″ down)</source>
      <translation>({x}″ a destra, {y}″ in basso)</translation>
    </message>
    <message>
      <source>+ Armour</source>
      <translation>+ Armatura</translation>
    </message>
    <message>
      <source>+ Condition</source>
      <translation>+ Condizione</translation>
    </message>
    <message>
      <source>+ Effect</source>
      <translation>+ Effetto</translation>
    </message>
    <message>
      <source>+ Melee weapon</source>
      <translation>+ Da mischia</translation>
    </message>
    <message>
      <source>+ Primary</source>
      <translation>+ Primaria</translation>
    </message>
    <message>
      <source>+ Range band</source>
      <translation>+ Fascia di gittata</translation>
    </message>
    <message>
      <source>+ Ranged weapon</source>
      <translation>+ A distanza</translation>
    </message>
    <message>
      <source>+ Secondary</source>
      <translation>+ Secondaria</translation>
    </message>
    <message>
      <source>+ Sentence</source>
      <translation>+ Frase</translation>
    </message>
    <message>
      <source>+ Spell</source>
      <translation>+ Incantesimo</translation>
    </message>
    <message>
      <source>+ Wound limit</source>
      <translation>+ Soglia</translation>
    </message>
    <message>
      <source>+{pm} {why}</source>
      <translation>+{pm} {why}</translation>
    </message>
    <message>
      <source>-{penalty} on rolls</source>
      <translation>-{penalty} ai tiri</translation>
    </message>
    <message>
      <source>1</source>
      <translation>1</translation>
    </message>
    <message>
      <source>1 VP for each enemy taken out, and 2 VP a turn at most.</source>
      <translation>1 PV per ogni nemico messo Fuori Combattimento, al massimo 2 PV a turno.</translation>
    </message>
    <message>
      <source>1 VP for the first enemy taken out in the battle.</source>
      <translation>1 PV per il primo nemico messo Fuori Combattimento nella battaglia.</translation>
    </message>
    <message>
      <source>1 VP, once a side, for ending a turn wholly in the enemy's zone.</source>
      <translation>1 PV, una volta per fazione, a chi finisce un turno interamente nella zona nemica.</translation>
    </message>
    <message>
      <source>1 step</source>
      <translation>1 passo</translation>
    </message>
    <message>
      <source>1–3: a friend</source>
      <translation>1–3: un alleato</translation>
    </message>
    <message>
      <source>1–3: wasted</source>
      <translation>1–3: colpo sprecato</translation>
    </message>
    <message>
      <source>2</source>
      <translation>2</translation>
    </message>
    <message>
      <source>2 × {inches}″ difficult</source>
      <translation>2 × {inches}″ di terreno difficile</translation>
    </message>
    <message>
      <source>3</source>
      <translation>3</translation>
    </message>
    <message>
      <source>3 inches, or 76.2 mm</source>
      <translation>3 pollici, cioè 76,2 mm</translation>
    </message>
    <message>
      <source>3d10</source>
      <translation>3d10</translation>
    </message>
    <message>
      <source>3d10 {bonus:+} ({terms}). Odds leave out extra dice and unknown triples.</source>
      <translation>3d10 {bonus:+} ({terms}). Le probabilità non contano i dadi extra né i tris da decidere.</translation>
    </message>
    <message>
      <source>4</source>
      <translation>4</translation>
    </message>
    <message>
      <source>4–6: an enemy</source>
      <translation>4–6: un nemico</translation>
    </message>
    <message>
      <source>5</source>
      <translation>5</translation>
    </message>
    <message>
      <source>6</source>
      <translation>6</translation>
    </message>
    <message>
      <source>= {total}</source>
      <translation>= {total}</translation>
    </message>
    <message>
      <source>?</source>
      <translation>?</translation>
    </message>
    <message>
      <source>A D3: half the die, rounded up</source>
      <translation>Un D3: metà del dado, per eccesso</translation>
    </message>
    <message>
      <source>A Dash cannot leave a melee. Only the Move can be a retreat.</source>
      <translation>Con lo Scatto non si esce da una mischia. Solo il Movimento può essere una ritirata.</translation>
    </message>
    <message>
      <source>A Myst party starts at the way in.</source>
      <translation>Un gruppo di Myst parte dall’ingresso.</translation>
    </message>
    <message>
      <source>A Myst party starts in the first room along the way in.</source>
      <translation>Un gruppo di Myst parte dalla prima stanza dopo l’ingresso.</translation>
    </message>
    <message>
      <source>A backup is made at each save, and every {minutes} minutes while you work. Opening one changes no file.</source>
      <translation>Si crea un backup a ogni salvataggio, e ogni {minutes} minuti mentre lavori. Aprirne uno non modifica alcun file.</translation>
    </message>
    <message>
      <source>A battle needs models on at least two sides.</source>
      <translation>Per una battaglia servono modelli in almeno due fazioni.</translation>
    </message>
    <message>
      <source>A blank rule</source>
      <translation>Una regola vuota</translation>
    </message>
    <message>
      <source>A blank side is taken from the row above: {names}.</source>
      <translation>Una fazione vuota è presa dalla riga sopra: {names}.</translation>
    </message>
    <message>
      <source>A carrier at the table's edge in its own zone may leave, for 3 VP.</source>
      <translation>Un portatore sul bordo del tavolo, nella propria zona, può uscire per 3 PV.</translation>
    </message>
    <message>
      <source>A character falls</source>
      <translation>Cade un personaggio</translation>
    </message>
    <message>
      <source>A character fell in {wins}: {verdict}.</source>
      <translation>Partite con un personaggio caduto, la volta scorsa: {wins}; {verdict}.</translation>
    </message>
    <message>
      <source>A character moves up to {pm} PM and then attacks; a sprinter cannot. Only those with a loaded ranged weapon shoot.</source>
      <translation>Un personaggio muove fino a {pm} PM e poi attacca; chi scatta non può. Attacca a distanza solo chi ha un’arma carica.</translation>
    </message>
    <message>
      <source>A counter sits on a figure, a template or the mat.</source>
      <translation>Un contatore sta su una miniatura, un’area di effetto o il tappetino.</translation>
    </message>
    <message>
      <source>A deed</source>
      <translation>Un’impresa</translation>
    </message>
    <message>
      <source>A die showing {face}</source>
      <translation>Un dado sul {face}</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Pareggio</translation>
    </message>
    <message>
      <source>A draw ({why})</source>
      <translation>Pareggio ({why})</translation>
    </message>
    <message>
      <source>A d{sides} has no {face}.</source>
      <translation>Un d{sides} non ha la faccia {face}.</translation>
    </message>
    <message>
      <source>A failed dive puts it Down, with the fall.</source>
      <translation>Se il tuffo fallisce è Atterrato e subisce la caduta.</translation>
    </message>
    <message>
      <source>A failure ends the activation.</source>
      <translation>Se fallisce, l’attivazione finisce.</translation>
    </message>
    <message>
      <source>A failure leaves it at {place}.</source>
      <translation>Se fallisce, resta in {place}.</translation>
    </message>
    <message>
      <source>A failure means an injury roll.</source>
      <translation>Se fallisce, subisce un tiro ferita.</translation>
    </message>
    <message>
      <source>A fall is {fall}. That is your call: it is never rolled.</source>
      <translation>Una caduta è {fall}. Decidi tu: non si tira mai.</translation>
    </message>
    <message>
      <source>A figure moves</source>
      <translation>Una miniatura si muove</translation>
    </message>
    <message>
      <source>A game is under way. What you change now is not part of the prepared start.</source>
      <translation>C’è una partita in corso. Ciò che cambi ora non fa parte della situazione iniziale.</translation>
    </message>
    <message>
      <source>A game master's companion for a real vinyl mat.</source>
      <translation>Il compagno del Master per un vero tappetino in vinile.</translation>
    </message>
    <message>
      <source>A game master's companion for a real vinyl mat. It works with Myst and Trench Crusade.

It is unofficial, and not affiliated with or endorsed by the makers of either game. Trench Crusade belongs to Factory Fortress Inc.

Built with Qt and shapely. Icons by Lucide; Inter and Comic Neue typefaces.</source>
      <translation>Il compagno del Master per un vero tappetino in vinile. Funziona con Myst e Trench Crusade.

Non è ufficiale, e non è affiliato agli autori dei due giochi né approvato da loro. Trench Crusade appartiene a Factory Fortress Inc.

Realizzato con Qt e shapely. Icone di Lucide; caratteri Inter e Comic Neue.</translation>
    </message>
    <message>
      <source>A hit on {marker} counts in this scenario.</source>
      <translation>In questo scenario conviene colpire {marker}.</translation>
    </message>
    <message>
      <source>A line of the scoreboard holds {most} VP at most.</source>
      <translation>Una riga del segnapunti vale al massimo {most} PV.</translation>
    </message>
    <message>
      <source>A map of {width} × {height} cells.</source>
      <translation>Una mappa di {width} × {height} caselle.</translation>
    </message>
    <message>
      <source>A marked row favours one side.</source>
      <translation>Le righe segnate favoriscono una fazione.</translation>
    </message>
    <message>
      <source>A marker to attack</source>
      <translation>Un segnalino da attaccare</translation>
    </message>
    <message>
      <source>A marker to carry</source>
      <translation>Un segnalino da trasportare</translation>
    </message>
    <message>
      <source>A mat can hold at most {most} {what}.</source>
      <translation>Un tappetino può contenere al massimo {most} {what}.</translation>
    </message>
    <message>
      <source>A mat needs at least one layer.</source>
      <translation>Un tappetino deve avere almeno un livello.</translation>
    </message>
    <message>
      <source>A model</source>
      <translation>Un modello</translation>
    </message>
    <message>
      <source>A model can hide another from sight</source>
      <translation>Un modello può nasconderne un altro alla vista</translation>
    </message>
    <message>
      <source>A model within 1″ of a strongbox may pick it up. It cannot charge with it, and drops it on going Down.</source>
      <translation>Un modello entro 1″ da un forziere può raccoglierlo. Con il forziere non può caricare, e lo lascia cadere se finisce Atterrato.</translation>
    </message>
    <message>
      <source>A move cannot end on {name}.</source>
      <translation>Un movimento non può finire su {name}.</translation>
    </message>
    <message>
      <source>A name shared by the pair</source>
      <translation>Un nome comune alla coppia</translation>
    </message>
    <message>
      <source>A new ability of {name}</source>
      <translation>Una nuova abilità di {name}</translation>
    </message>
    <message>
      <source>A new side</source>
      <translation>Una nuova fazione</translation>
    </message>
    <message>
      <source>A new {game} scenario</source>
      <translation>Un nuovo scenario di {game}</translation>
    </message>
    <message>
      <source>A note on entering a room</source>
      <translation>Una nota all’ingresso in una stanza</translation>
    </message>
    <message>
      <source>A note when a door opens</source>
      <translation>Una nota quando si apre una porta</translation>
    </message>
    <message>
      <source>A note when someone falls</source>
      <translation>Una nota quando qualcuno cade</translation>
    </message>
    <message>
      <source>A pattern needs two sides.</source>
      <translation>Per uno schema servono due fazioni.</translation>
    </message>
    <message>
      <source>A picture of the map</source>
      <translation>Un’immagine della mappa</translation>
    </message>
    <message>
      <source>A playtest needs figures of two sides on the mat.</source>
      <translation>Per un playtest servono miniature di due fazioni sul tappetino.</translation>
    </message>
    <message>
      <source>A playtest takes up to {most} figures, and this scenario has {count}.</source>
      <translation>Un playtest accetta fino a {most} miniature, e questo scenario ne ha {count}.</translation>
    </message>
    <message>
      <source>A process that was playing games ended unexpectedly, with exit code {code}.</source>
      <translation>Un processo che giocava le partite si è chiuso all’improvviso, con codice di uscita {code}.</translation>
    </message>
    <message>
      <source>A prompt is open in {scene}. Finish or cancel it first.</source>
      <translation>In «{scene}» c’è una richiesta aperta. Prima completala o annullala.</translation>
    </message>
    <message>
      <source>A prompt is waiting in {scene}.</source>
      <translation>In «{scene}» c’è una richiesta in attesa.</translation>
    </message>
    <message>
      <source>A prompt is waiting: {title}</source>
      <translation>Una richiesta è in attesa: {title}</translation>
    </message>
    <message>
      <source>A rest</source>
      <translation>Un riposo</translation>
    </message>
    <message>
      <source>A retreat must end more than 1″ from {name}.</source>
      <translation>Una ritirata deve finire a più di 1″ da {name}.</translation>
    </message>
    <message>
      <source>A ring through {cells:join= › }.</source>
      <translation>Una linea chiusa per {cells:join= › }.</translation>
    </message>
    <message>
      <source>A ring {across} across, centred in {place}.</source>
      <translation>Un cerchio di diametro {across}, con centro in {place}.</translation>
    </message>
    <message>
      <source>A ring {across} across, centred on {place}.</source>
      <translation>Un cerchio di diametro {across}, con centro in {place}.</translation>
    </message>
    <message>
      <source>A round is under way, so moving costs PM.</source>
      <translation>È in corso un round, quindi muoversi costa PM.</translation>
    </message>
    <message>
      <source>A ruined town</source>
      <translation>Una città in rovina</translation>
    </message>
    <message>
      <source>A scenario can hold at most {limit}. Remove something to make room.</source>
      <translation>Uno scenario può contenere al massimo {limit}. Togli qualcosa per fare spazio.</translation>
    </message>
    <message>
      <source>A scenario can hold at most {most} triggers.</source>
      <translation>Uno scenario può avere al massimo {most} inneschi.</translation>
    </message>
    <message>
      <source>A scenario holds at most {most} scenes.</source>
      <translation>Uno scenario contiene al massimo {most} scene.</translation>
    </message>
    <message>
      <source>A scenario needs at least one scene.</source>
      <translation>Uno scenario deve avere almeno una scena.</translation>
    </message>
    <message>
      <source>A scenario needs at least two sides.</source>
      <translation>Uno scenario deve avere almeno due fazioni.</translation>
    </message>
    <message>
      <source>A second diagonal on bad ground</source>
      <translation>Seconda diagonale su terreno impervio</translation>
    </message>
    <message>
      <source>A secret choice</source>
      <translation>Una scelta segreta</translation>
    </message>
    <message>
      <source>A shut door is in the way, and no route goes round it in {most}″.</source>
      <translation>C’è una porta chiusa, e nessun percorso la aggira in {most}″.</translation>
    </message>
    <message>
      <source>A sill {sill} high leaves no opening under {top}.</source>
      <translation>Un davanzale alto {sill} non lascia apertura sotto {top}.</translation>
    </message>
    <message>
      <source>A storey can be at most {most} from the ground.</source>
      <translation>Un piano può stare al massimo a {most} dal suolo.</translation>
    </message>
    <message>
      <source>A success gives 8 PM. A failure gives 4, and a fall is likely.</source>
      <translation>Un successo dà 8 PM. Un fallimento ne dà 4, con caduta probabile.</translation>
    </message>
    <message>
      <source>A success ranks above any total, and a failure below.</source>
      <translation>Un successo supera ogni totale, un fallimento va in fondo.</translation>
    </message>
    <message>
      <source>A tick-box with points</source>
      <translation>Una voce da spuntare, con dei punti</translation>
    </message>
    <message>
      <source>A token</source>
      <translation>Un segnalino</translation>
    </message>
    <message>
      <source>A tool's next form</source>
      <translation>Variante dello strumento</translation>
    </message>
    <message>
      <source>A total can be at most {most}.</source>
      <translation>Il totale può essere al massimo {most}.</translation>
    </message>
    <message>
      <source>A trap in an area</source>
      <translation>Una trappola in un’area</translation>
    </message>
    <message>
      <source>A trench line</source>
      <translation>Una linea di trincee</translation>
    </message>
    <message>
      <source>A typical game</source>
      <translation>Una partita tipica</translation>
    </message>
    <message>
      <source>A waypoint must be a place that the model can reach.</source>
      <translation>Una tappa deve essere un punto che il modello può raggiungere.</translation>
    </message>
    <message>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>ARMOUR PIERCING</source>
      <translation>ARMOUR PIERCING</translation>
    </message>
    <message>
      <source>ASSAULT allows one shot only.</source>
      <translation>ASSALTO concede un solo tiro.</translation>
    </message>
    <message>
      <source>Abilities</source>
      <translation>Abilità</translation>
    </message>
    <message>
      <source>Abilities do nothing here until they are taught: {counts}.</source>
      <translation>Qui le abilità non contano finché non le insegni: {counts}.</translation>
    </message>
    <message>
      <source>Ability</source>
      <translation>Abilità</translation>
    </message>
    <message>
      <source>Ability that gives it</source>
      <translation>Abilità che lo concede</translation>
    </message>
    <message>
      <source>Ability, applied by the app</source>
      <translation>Abilità, applicata dall’app</translation>
    </message>
    <message>
      <source>Ability, left to the GM</source>
      <translation>Abilità, lasciata al Master</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Informazioni</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Accetta</translation>
    </message>
    <message>
      <source>Accept the proposed plans</source>
      <translation>Accetta le mosse proposte</translation>
    </message>
    <message>
      <source>Access</source>
      <translation>Accesso</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>Azione</translation>
    </message>
    <message>
      <source>Action dice</source>
      <translation>Dadi dell’azione</translation>
    </message>
    <message>
      <source>Action name</source>
      <translation>Nome dell’azione</translation>
    </message>
    <message>
      <source>Activate</source>
      <translation>Attiva</translation>
    </message>
    <message>
      <source>Activated</source>
      <translation>Attivato</translation>
    </message>
    <message>
      <source>Activation: {names}</source>
      <translation>Attivazione: {names}</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Aggiungi</translation>
    </message>
    <message>
      <source>Add a cellar</source>
      <translation>Aggiungi una cantina</translation>
    </message>
    <message>
      <source>Add a condition of your own</source>
      <translation>Aggiungi una tua condizione</translation>
    </message>
    <message>
      <source>Add a layer</source>
      <translation>Aggiungi un livello</translation>
    </message>
    <message>
      <source>Add a model</source>
      <translation>Aggiungi un modello</translation>
    </message>
    <message>
      <source>Add a model to {side}</source>
      <translation>Aggiungi un modello: {side}</translation>
    </message>
    <message>
      <source>Add a reminder</source>
      <translation>Aggiungi un promemoria</translation>
    </message>
    <message>
      <source>Add a rule</source>
      <translation>Aggiungi una regola</translation>
    </message>
    <message>
      <source>Add a scene</source>
      <translation>Aggiungi una scena</translation>
    </message>
    <message>
      <source>Add a side</source>
      <translation>Aggiungi una fazione</translation>
    </message>
    <message>
      <source>Add a storey above</source>
      <translation>Aggiungi un piano sopra</translation>
    </message>
    <message>
      <source>Add a trigger</source>
      <translation>Aggiungi un innesco</translation>
    </message>
    <message>
      <source>Add a waypoint; take it back</source>
      <translation>Aggiungi una tappa; toglila</translation>
    </message>
    <message>
      <source>Add a weapon</source>
      <translation>Aggiungi un’arma</translation>
    </message>
    <message>
      <source>Add an ability</source>
      <translation>Aggiungi un’abilità</translation>
    </message>
    <message>
      <source>Add an action</source>
      <translation>Aggiungi un’azione</translation>
    </message>
    <message>
      <source>Add kit</source>
      <translation>Aggiungi equipaggiamento</translation>
    </message>
    <message>
      <source>Add points</source>
      <translation>Aggiungi punti</translation>
    </message>
    <message>
      <source>Add to every model</source>
      <translation>Aggiungi a ogni modello</translation>
    </message>
    <message>
      <source>Add to the party</source>
      <translation>Aggiungi al gruppo</translation>
    </message>
    <message>
      <source>Add to the selection</source>
      <translation>Aggiungi alla selezione</translation>
    </message>
    <message>
      <source>Add to the total</source>
      <translation>Aggiungi al totale</translation>
    </message>
    <message>
      <source>Add to: {what}</source>
      <translation>Aggiungi a: {what}</translation>
    </message>
    <message>
      <source>Adds the damage bonus</source>
      <translation>Aggiunge il bonus ai danni</translation>
    </message>
    <message>
      <source>Affects the caster</source>
      <translation>Agisce su chi lo lancia</translation>
    </message>
    <message>
      <source>Against a difficulty</source>
      <translation>Contro una Difficoltà</translation>
    </message>
    <message>
      <source>Against {kind}</source>
      <translation>Contro {kind}</translation>
    </message>
    <message>
      <source>Agility</source>
      <translation>Agilità</translation>
    </message>
    <message>
      <source>Agility and Dexterity penalty</source>
      <translation>Penalità ad Agilità e Destrezza</translation>
    </message>
    <message>
      <source>Agility {n}</source>
      <translation>Agilità {n}</translation>
    </message>
    <message>
      <source>Ahead of {name} (tick {tick}).</source>
      <translation>Prima di {name} (battuta {tick}).</translation>
    </message>
    <message>
      <source>Aim at {place}</source>
      <translation>Mira a {place}</translation>
    </message>
    <message>
      <source>Aim elsewhere</source>
      <translation>Mira altrove</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Tutto</translation>
    </message>
    <message>
      <source>All done</source>
      <translation>Tutto fatto</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tutti i file</translation>
    </message>
    <message>
      <source>All its battles</source>
      <translation>Tutte le sue battaglie</translation>
    </message>
    <message>
      <source>All models</source>
      <translation>Tutti i modelli</translation>
    </message>
    <message>
      <source>All they may see</source>
      <translation>Tutto ciò che possono vedere</translation>
    </message>
    <message>
      <source>Allow it anyway (Shift+A)</source>
      <translation>Consenti comunque (Maiusc+A)</translation>
    </message>
    <message>
      <source>Allow what was refused</source>
      <translation>Consenti ciò che è stato negato</translation>
    </message>
    <message>
      <source>Allowed anyway: {why}</source>
      <translation>consentito comunque. {why}</translation>
    </message>
    <message>
      <source>Allowed despite: {why}</source>
      <translation>consentito comunque. {why}</translation>
    </message>
    <message>
      <source>Allowed. The log marks it.</source>
      <translation>Consentito. Resta nel registro.</translation>
    </message>
    <message>
      <source>Also charge {name}</source>
      <translation>Carica anche {name}</translation>
    </message>
    <message>
      <source>Also in melee</source>
      <translation>Anche in mischia</translation>
    </message>
    <message>
      <source>Alt-drag</source>
      <translation>Alt+trascina</translation>
    </message>
    <message>
      <source>Alt-drag: no rules.</source>
      <translation>Alt+trascina: senza regole.</translation>
    </message>
    <message>
      <source>Alt: no snapping. Esc: cancel.</source>
      <translation>Alt: senza aggancio. Esc: annulla.</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Sempre</translation>
    </message>
    <message>
      <source>Always, or on a roll</source>
      <translation>Sempre, o in un tiro</translation>
    </message>
    <message>
      <source>Amber: the % of {camp} that sees each spot. Blue: out of its sight.</source>
      <translation>Ambra: da quanta parte di «{camp}» si vede ogni punto, in %. Blu: fuori vista.</translation>
    </message>
    <message>
      <source>An action at a marker</source>
      <translation>Un’azione presso un segnalino</translation>
    </message>
    <message>
      <source>An aimed blow: no d20</source>
      <translation>Colpo mirato: niente d20</translation>
    </message>
    <message>
      <source>An answer given earlier no longer fits the rules, so it is asked for again.</source>
      <translation>Una risposta già data non rispetta più le regole, quindi va ripetuta.</translation>
    </message>
    <message>
      <source>An attacker within 1″ of a dump may roll to burn it, for 3 VP. Each defender within 3″ of it then takes an injury roll with FIRE.</source>
      <translation>Un attaccante entro 1″ da un deposito può tirare per bruciarlo, per 3 PV. Ogni difensore entro 3″ dal deposito subisce poi un tiro ferita con FIRE.</translation>
    </message>
    <message>
      <source>An empty note</source>
      <translation>Una nota vuota</translation>
    </message>
    <message>
      <source>An estimate for the best single model, with its Dash, climbs and charge die, or its roll to hit. Cover counts for the enemy's models, but not for the shaded cells.</source>
      <translation>Una stima per il modello migliore, con Scatto, arrampicate e dado di carica, o il suo tiro per colpire. La copertura conta per i modelli nemici, ma non per le caselle colorate.</translation>
    </message>
    <message>
      <source>An objective</source>
      <translation>Un obiettivo</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analizza</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analisi</translation>
    </message>
    <message>
      <source>And the opposite one</source>
      <translation>Anche quella opposta</translation>
    </message>
    <message>
      <source>And {count} more.</source>
      <translation>E ancora {count}.</translation>
    </message>
    <message>
      <source>Angle</source>
      <translation>Angolo</translation>
    </message>
    <message>
      <source>Another action took its place.</source>
      <translation>Sostituita da un’altra azione.</translation>
    </message>
    <message>
      <source>Another move</source>
      <translation>Un’altra mossa</translation>
    </message>
    <message>
      <source>Another program has changed {file} since you opened it.</source>
      <translation>Un altro programma ha modificato {file} da quando l’hai aperto.</translation>
    </message>
    <message>
      <source>Another scene is in the way. The guide starts with what to wipe.</source>
      <translation>Sul tappetino vero c’è un’altra scena: prima va cancellata.</translation>
    </message>
    <message>
      <source>Another size</source>
      <translation>Altra misura</translation>
    </message>
    <message>
      <source>Another weapon</source>
      <translation>Un’altra arma</translation>
    </message>
    <message>
      <source>Answer the prompt first, or cancel it with Esc.</source>
      <translation>Prima rispondi alla richiesta, o annullala con Esc.</translation>
    </message>
    <message>
      <source>Applied by the app: {keywords} {keywords:keyword|keywords} and {abilities} {abilities:ability|abilities}.</source>
      <translation>Applicate dall’app: {keywords} {keywords:parola chiave|parole chiave} e {abilities} {abilities:abilità|abilità}.</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Applica</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Area</translation>
    </message>
    <message>
      <source>Area template</source>
      <translation>Area di effetto</translation>
    </message>
    <message>
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message>
      <source>Armour there: {values}.</source>
      <translation>Armatura in quel punto: {values}.</translation>
    </message>
    <message>
      <source>Armour values, which already include worn armour and shields.</source>
      <translation>I valori di Armatura, che comprendono già armature indossate e scudi.</translation>
    </message>
    <message>
      <source>Armour {n}</source>
      <translation>Armatura {n}</translation>
    </message>
    <message>
      <source>Armour, as cut/impact/point. {lines:join=; }</source>
      <translation>Armature, come taglio/impatto/punta. {lines:join=; }</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>Disponi</translation>
    </message>
    <message>
      <source>Arriving and leaving</source>
      <translation>Arrivi e uscite</translation>
    </message>
    <message>
      <source>Arrow</source>
      <translation>Freccia</translation>
    </message>
    <message>
      <source>Arrows; Shift+arrows</source>
      <translation>Frecce; Maiusc+frecce</translation>
    </message>
    <message>
      <source>As an action</source>
      <translation>Come azione</translation>
    </message>
    <message>
      <source>As doors</source>
      <translation>Come porte</translation>
    </message>
    <message>
      <source>As it stands</source>
      <translation>Così com’è</translation>
    </message>
    <message>
      <source>As prepared</source>
      <translation>Come da scenario</translation>
    </message>
    <message>
      <source>As the GM says each turn</source>
      <translation>A ogni turno, decide il Master</translation>
    </message>
    <message>
      <source>As the book or your notes have it.</source>
      <translation>Come nel manuale o nei tuoi appunti.</translation>
    </message>
    <message>
      <source>As the edition says</source>
      <translation>Come da edizione</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <source>As walls</source>
      <translation>Come muri</translation>
    </message>
    <message>
      <source>As well as it can</source>
      <translation>Al meglio</translation>
    </message>
    <message>
      <source>Assembly map</source>
      <translation>Schema di montaggio</translation>
    </message>
    <message>
      <source>Assumed</source>
      <translation>Ipotesi dell’app</translation>
    </message>
    <message>
      <source>At a count</source>
      <translation>A un conteggio</translation>
    </message>
    <message>
      <source>At a marker</source>
      <translation>Presso un segnalino</translation>
    </message>
    <message>
      <source>At a run</source>
      <translation>In corsa</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>A caso</translation>
    </message>
    <message>
      <source>At the bottom edge</source>
      <translation>Sul lato in basso</translation>
    </message>
    <message>
      <source>At the end of each turn</source>
      <translation>Alla fine di ogni turno</translation>
    </message>
    <message>
      <source>At the end of the battle</source>
      <translation>Alla fine della battaglia</translation>
    </message>
    <message>
      <source>At the end, 1 VP for each strongbox that is being carried.</source>
      <translation>Alla fine, 1 PV per ogni forziere che si sta trasportando.</translation>
    </message>
    <message>
      <source>At the end, the defender scores 2 VP for each dump that is left.</source>
      <translation>Alla fine, il difensore ottiene 2 PV per ogni deposito rimasto.</translation>
    </message>
    <message>
      <source>At the left edge</source>
      <translation>Sul lato sinistro</translation>
    </message>
    <message>
      <source>At the right edge</source>
      <translation>Sul lato destro</translation>
    </message>
    <message>
      <source>At the top edge</source>
      <translation>Sul lato in alto</translation>
    </message>
    <message>
      <source>At whom does {name} shoot?</source>
      <translation>{name}: a chi tira?</translation>
    </message>
    <message>
      <source>At {inches}″ a turn on foot, with no Dash, the doors open and every climb made.</source>
      <translation>A {inches}″ per turno a piedi, senza Scatto, a porte aperte e con ogni arrampicata riuscita.</translation>
    </message>
    <message>
      <source>At {pm} PM a round with no sprint and the doors open, until next to an objective or inside the enemy's zone.</source>
      <translation>A {pm} PM per round, senza scatto e a porte aperte, fino ad arrivare accanto a un obiettivo o nella zona nemica.</translation>
    </message>
    <message>
      <source>At {width} × {height} it does not fit a MegaMat either way round.</source>
      <translation>Con {width} × {height} non sta su un MegaMat in nessun verso.</translation>
    </message>
    <message>
      <source>At {width} × {height} it fits a MegaMat only when turned by a quarter.</source>
      <translation>Con {width} × {height} sta su un MegaMat solo se ruotata di un quarto di giro.</translation>
    </message>
    <message>
      <source>Athletics</source>
      <translation>Atletica</translation>
    </message>
    <message>
      <source>Athletics {n}</source>
      <translation>Atletica {n}</translation>
    </message>
    <message>
      <source>Attack</source>
      <translation>Attacca</translation>
    </message>
    <message>
      <source>Attack the nearest</source>
      <translation>Attacca il più vicino</translation>
    </message>
    <message>
      <source>Attack {marker}</source>
      <translation>Attacca {marker}</translation>
    </message>
    <message>
      <source>Attack {target} instead</source>
      <translation>Attacca invece {target}</translation>
    </message>
    <message>
      <source>Attack, contesting priority</source>
      <translation>Attaccare, concorrendo per la priorità</translation>
    </message>
    <message>
      <source>Attack, yielding priority</source>
      <translation>Attaccare, rinunciando alla priorità</translation>
    </message>
    <message>
      <source>Attacker</source>
      <translation>Attaccante</translation>
    </message>
    <message>
      <source>Attacker: {side}.</source>
      <translation>Attaccante: {side}.</translation>
    </message>
    <message>
      <source>Aura</source>
      <translation>Aura</translation>
    </message>
    <message>
      <source>Automatic rifle</source>
      <translation>Fucile automatico</translation>
    </message>
    <message>
      <source>Axe</source>
      <translation>Ascia</translation>
    </message>
    <message>
      <source>B: walk backward.</source>
      <translation>B: cammina all’indietro.</translation>
    </message>
    <message>
      <source>B: walk forward.</source>
      <translation>B: cammina in avanti.</translation>
    </message>
    <message>
      <source>BLESSED: {name} starts with blessings: {markers}.</source>
      <translation>BLESSED: segnalini benedizione iniziali di {name}: {markers}.</translation>
    </message>
    <message>
      <source>BLOCK</source>
      <translation>BLOCK</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <source>Back in the fight</source>
      <translation>Torna a combattere</translation>
    </message>
    <message>
      <source>Back to free order.</source>
      <translation>Si torna all’ordine libero.</translation>
    </message>
    <message>
      <source>Back to the prepared start.</source>
      <translation>Si torna alla situazione iniziale.</translation>
    </message>
    <message>
      <source>Back to the results</source>
      <translation>Torna ai risultati</translation>
    </message>
    <message>
      <source>Back to the rules ({key})</source>
      <translation>Torna alle regole ({key})</translation>
    </message>
    <message>
      <source>Back to the start</source>
      <translation>Torna all’inizio</translation>
    </message>
    <message>
      <source>Background picture…</source>
      <translation>Immagine di sfondo…</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>Backup</translation>
    </message>
    <message>
      <source>Backups…</source>
      <translation>Backup…</translation>
    </message>
    <message>
      <source>Base</source>
      <translation>Basetta</translation>
    </message>
    <message>
      <source>Base difficulty</source>
      <translation>Difficoltà base</translation>
    </message>
    <message>
      <source>Battle report</source>
      <translation>Rapporto di battaglia</translation>
    </message>
    <message>
      <source>Battle report…</source>
      <translation>Rapporto di battaglia…</translation>
    </message>
    <message>
      <source>Battle rules</source>
      <translation>Regole della battaglia</translation>
    </message>
    <message>
      <source>Battle rules and edition…</source>
      <translation>Regole della battaglia ed edizione…</translation>
    </message>
    <message>
      <source>Battle rules…</source>
      <translation>Regole…</translation>
    </message>
    <message>
      <source>BattleMat</source>
      <translation>BattleMat</translation>
    </message>
    <message>
      <source>Battles</source>
      <translation>Battaglie</translation>
    </message>
    <message>
      <source>Bayonet</source>
      <translation>Baionetta</translation>
    </message>
    <message>
      <source>Beam covers</source>
      <translation>Area proiettata</translation>
    </message>
    <message>
      <source>Beam starts at</source>
      <translation>Proietta da</translation>
    </message>
    <message>
      <source>Beats {total}</source>
      <translation>Supera {total}</translation>
    </message>
    <message>
      <source>Before the battle</source>
      <translation>Prima della battaglia</translation>
    </message>
    <message>
      <source>Begin turn 1</source>
      <translation>Inizia il turno 1</translation>
    </message>
    <message>
      <source>Begin {action}</source>
      <translation>Inizia: {action}</translation>
    </message>
    <message>
      <source>Beside {name} before the shot.</source>
      <translation>Accanto a {name} prima che attacchi.</translation>
    </message>
    <message>
      <source>Best roll</source>
      <translation>Tiro migliore</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Nero</translation>
    </message>
    <message>
      <source>Blank it (B)</source>
      <translation>Oscuralo (B)</translation>
    </message>
    <message>
      <source>Blank the player screen</source>
      <translation>Oscura lo schermo giocatori</translation>
    </message>
    <message>
      <source>Blast: {count} {count:model|models}</source>
      <translation>Esplosione: {count} {count:modello|modelli}</translation>
    </message>
    <message>
      <source>Blessings</source>
      <translation>Benedizioni</translation>
    </message>
    <message>
      <source>Blocks</source>
      <translation>Bloccata</translation>
    </message>
    <message>
      <source>Blood</source>
      <translation>Sangue</translation>
    </message>
    <message>
      <source>Blood marker</source>
      <translation>Segnalino sangue</translation>
    </message>
    <message>
      <source>Bloodbath: {price} blood markers are spent.</source>
      <translation>Bagno di sangue: spesi {price} segnalini sangue.</translation>
    </message>
    <message>
      <source>Bloodbath: {price} blood, to add up one more die</source>
      <translation>Bagno di sangue: {price} segnalini sangue per sommare un dado in più</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blu</translation>
    </message>
    <message>
      <source>Bolt-action rifle</source>
      <translation>Fucile a otturatore</translation>
    </message>
    <message>
      <source>Both attacks are {total}. Who takes priority?</source>
      <translation>Entrambi gli attacchi fanno {total}. Chi prende la priorità?</translation>
    </message>
    <message>
      <source>Both have {total}. Who wins?</source>
      <translation>Entrambi fanno {total}. Chi vince?</translation>
    </message>
    <message>
      <source>Bottom edge</source>
      <translation>Bordo inferiore</translation>
    </message>
    <message>
      <source>Break off</source>
      <translation>Disingaggia</translation>
    </message>
    <message>
      <source>Breakthrough</source>
      <translation>Sfondamento</translation>
    </message>
    <message>
      <source>Briefing</source>
      <translation>Premessa</translation>
    </message>
    <message>
      <source>Bring back the deleted scene</source>
      <translation>Ripristina la scena eliminata</translation>
    </message>
    <message>
      <source>Bring in</source>
      <translation>Importa</translation>
    </message>
    <message>
      <source>Bring in a scene</source>
      <translation>Importa una scena</translation>
    </message>
    <message>
      <source>Bring it into</source>
      <translation>Importa in</translation>
    </message>
    <message>
      <source>Bring it on</source>
      <translation>Fallo entrare</translation>
    </message>
    <message>
      <source>Broad</source>
      <translation>Larga</translation>
    </message>
    <message>
      <source>Broad brush</source>
      <translation>Pennello largo</translation>
    </message>
    <message>
      <source>Brown</source>
      <translation>Marrone</translation>
    </message>
    <message>
      <source>Building</source>
      <translation>Edificio</translation>
    </message>
    <message>
      <source>By climbing</source>
      <translation>Arrampicandosi</translation>
    </message>
    <message>
      <source>By initiative</source>
      <translation>Per iniziativa</translation>
    </message>
    <message>
      <source>By room</source>
      <translation>Per stanza</translation>
    </message>
    <message>
      <source>By the total</source>
      <translation>Secondo il totale</translation>
    </message>
    <message>
      <source>By {margin} or more</source>
      <translation>Di {margin} o più</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>Calcola</translation>
    </message>
    <message>
      <source>Calculating…</source>
      <translation>Calcolo…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Cancel ## a run</source>
      <translation>Ferma</translation>
    </message>
    <message>
      <source>Cancel this action (Esc)</source>
      <translation>Annulla questa azione (Esc)</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Annullato.</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>Illeggibile</translation>
    </message>
    <message>
      <source>Cannot look for unsaved work in {folder}: {why}.</source>
      <translation>Impossibile cercare lavoro non salvato in {folder}: {why}.</translation>
    </message>
    <message>
      <source>Cannot paste: {why}.</source>
      <translation>Impossibile incollare: {why}.</translation>
    </message>
    <message>
      <source>Cannot save {file}: {why}.</source>
      <translation>Impossibile salvare {file}: {why}.</translation>
    </message>
    <message>
      <source>Cannot use {file}: {why}.</source>
      <translation>Impossibile usare {file}: {why}.</translation>
    </message>
    <message>
      <source>Carries {marker}</source>
      <translation>Trasporta {marker}</translation>
    </message>
    <message>
      <source>Carry off</source>
      <translation>Razzia</translation>
    </message>
    <message>
      <source>Carry off ## a marker</source>
      <translation>Porta via</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>Continua</translation>
    </message>
    <message>
      <source>Carry on from {start}: {legs}.</source>
      <translation>Prosegui da {start}: {legs}.</translation>
    </message>
    <message>
      <source>Cast a spell</source>
      <translation>Lancia un incantesimo</translation>
    </message>
    <message>
      <source>Casting rounds</source>
      <translation>Round di lancio</translation>
    </message>
    <message>
      <source>Casualties</source>
      <translation>Perdite</translation>
    </message>
    <message>
      <source>Catalogue</source>
      <translation>Catalogo</translation>
    </message>
    <message>
      <source>Catalogue files of the other edition are not used.</source>
      <translation>I file di catalogo dell’altra edizione non vengono usati.</translation>
    </message>
    <message>
      <source>Caught</source>
      <translation>Non scappa</translation>
    </message>
    <message>
      <source>Caused by</source>
      <translation>Per mano di</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>Casella</translation>
    </message>
    <message>
      <source>Cellar</source>
      <translation>Cantina</translation>
    </message>
    <message>
      <source>Cellar {number}</source>
      <translation>Cantina {number}</translation>
    </message>
    <message>
      <source>Cells across</source>
      <translation>Caselle in orizzontale</translation>
    </message>
    <message>
      <source>Cells down</source>
      <translation>Caselle in verticale</translation>
    </message>
    <message>
      <source>Cells to the right</source>
      <translation>Caselle a destra</translation>
    </message>
    <message>
      <source>Centre</source>
      <translation>Centro</translation>
    </message>
    <message>
      <source>Centre it on my view</source>
      <translation>Centra sulla mia vista</translation>
    </message>
    <message>
      <source>Change: {roll}</source>
      <translation>Modifica: {roll}</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Cambia…</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>Personaggio</translation>
    </message>
    <message>
      <source>Characters</source>
      <translation>Personaggi</translation>
    </message>
    <message>
      <source>Characters see</source>
      <translation>Vista dei PG</translation>
    </message>
    <message>
      <source>Charge</source>
      <translation>Carica</translation>
    </message>
    <message>
      <source>Charge ({chance:%})</source>
      <translation>Carica ({chance:%})</translation>
    </message>
    <message>
      <source>Charge {chance:%}</source>
      <translation>Carica {chance:%}</translation>
    </message>
    <message>
      <source>Charge {name}, {inches}″ away: it cannot get there</source>
      <translation>Carica su {name}, a {inches}″: non può arrivarci</translation>
    </message>
    <message>
      <source>Charge {name}: needs {inches}″ · {chance:%}</source>
      <translation>Carica su {name}: servono {inches}″ · {chance:%}</translation>
    </message>
    <message>
      <source>Charges {name}: it has most to gain there.</source>
      <translation>Carica {name}: è lì che ha più da guadagnare.</translation>
    </message>
    <message>
      <source>Check or spell</source>
      <translation>Prova o magia</translation>
    </message>
    <message>
      <source>Check the layout</source>
      <translation>Controlla la disposizione</translation>
    </message>
    <message>
      <source>Check, spell or other action</source>
      <translation>Prova, incantesimo o altra azione</translation>
    </message>
    <message>
      <source>Checked: figures in terrain or on each other, rooms and objectives that cannot be reached even with the doors open, and zones too small for their side.</source>
      <translation>Controllati: miniature nel terreno o sovrapposte, stanze e obiettivi irraggiungibili anche a porte aperte, zone troppo piccole per la loro fazione.</translation>
    </message>
    <message>
      <source>Checking the layout…</source>
      <translation>Controllo della disposizione…</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Controlli</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>Scelta</translation>
    </message>
    <message>
      <source>Choose a picture</source>
      <translation>Scegli un’immagine</translation>
    </message>
    <message>
      <source>Choose another target</source>
      <translation>Scegli un altro bersaglio</translation>
    </message>
    <message>
      <source>Choose the edition, the length, the victory points and any special rules.</source>
      <translation>Scegli l’edizione, la durata, i Punti Vittoria e le regole speciali.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Scegli…</translation>
    </message>
    <message>
      <source>Chosen for you</source>
      <translation>Scelto dall’app</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Cerchio</translation>
    </message>
    <message>
      <source>Claim</source>
      <translation>Rivendica</translation>
    </message>
    <message>
      <source>Claimed by {side}</source>
      <translation>In mano a {side}</translation>
    </message>
    <message>
      <source>Clean sweep</source>
      <translation>Piazza pulita</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Togli</translation>
    </message>
    <message>
      <source>Clear the plan</source>
      <translation>Cancella la mossa</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>Clicca</translation>
    </message>
    <message>
      <source>Click a cell, or press Enter.</source>
      <translation>Clicca una casella o premi Invio.</translation>
    </message>
    <message>
      <source>Click a figure on the mat, or pick one here.</source>
      <translation>Clicca una miniatura sul tappetino, o scegline una qui.</translation>
    </message>
    <message>
      <source>Click a figure, a template or the mat. Rounds may be dice, such as 3d10.</source>
      <translation>Clicca una miniatura, un’area di effetto o il tappetino. I round possono essere dadi, come 3d10.</translation>
    </message>
    <message>
      <source>Click a model, a template or the mat. Turns may be dice, such as 1d6.</source>
      <translation>Clicca un modello, un’area di effetto o il tappetino. I turni possono essere dadi, come 1d6.</translation>
    </message>
    <message>
      <source>Click a model, or a point on the ground.</source>
      <translation>Clicca un modello, o un punto a terra.</translation>
    </message>
    <message>
      <source>Click a place on the mat, or answer in the prompt. Esc cancels.</source>
      <translation>Clicca un punto sul tappetino, o rispondi nel pannello. Esc annulla.</translation>
    </message>
    <message>
      <source>Click a place on the mat.</source>
      <translation>Clicca un punto sul tappetino.</translation>
    </message>
    <message>
      <source>Click a place wholly inside its zone.</source>
      <translation>Clicca un punto: la basetta deve stare tutta nella sua zona.</translation>
    </message>
    <message>
      <source>Click a ringed enemy to attack it</source>
      <translation>Clicca un nemico cerchiato per attaccarlo</translation>
    </message>
    <message>
      <source>Click a wall, or drag along it for a wider opening. Click a door to open it.</source>
      <translation>Clicca un muro, o trascina lungo il muro per un varco più largo. Clicca una porta per aprirla.</translation>
    </message>
    <message>
      <source>Click another figure.</source>
      <translation>Clicca un’altra miniatura.</translation>
    </message>
    <message>
      <source>Click any shaded cell to run there instead.</source>
      <translation>Oppure clicca una casella colorata per correre lì.</translation>
    </message>
    <message>
      <source>Click each corner; double-click or Enter ends. Backspace takes one back. Alt: no snapping. Esc cancels.</source>
      <translation>Clicca ogni angolo; doppio clic o Invio per finire. Backspace ne toglie uno. Alt: senza aggancio. Esc annulla.</translation>
    </message>
    <message>
      <source>Click its place.</source>
      <translation>Clicca il punto in cui schierarlo.</translation>
    </message>
    <message>
      <source>Click near an edge, type the depth, and press Enter.</source>
      <translation>Clicca vicino a un bordo, scrivi la profondità e premi Invio.</translation>
    </message>
    <message>
      <source>Click on a wall, or drag to draw it across a gap.</source>
      <translation>Clicca su un muro, o trascina per disegnarla in un varco.</translation>
    </message>
    <message>
      <source>Click one of the shaded cells.</source>
      <translation>Clicca una delle caselle colorate.</translation>
    </message>
    <message>
      <source>Click or drag to reveal or cover. Shift: do the opposite. H: room or brush.</source>
      <translation>Clicca o trascina per rivelare o coprire. Maiusc: il contrario. H: stanza o pennello.</translation>
    </message>
    <message>
      <source>Click the bottom-left corner of {cell}.</source>
      <translation>Clicca l’angolo in basso a sinistra di {cell}.</translation>
    </message>
    <message>
      <source>Click the bottom-right corner of {cell}.</source>
      <translation>Clicca l’angolo in basso a destra di {cell}.</translation>
    </message>
    <message>
      <source>Click the mat</source>
      <translation>Clicca sul tappetino</translation>
    </message>
    <message>
      <source>Click the top-left corner of {cell}.</source>
      <translation>Clicca l’angolo in alto a sinistra di {cell}.</translation>
    </message>
    <message>
      <source>Click the top-right corner of {cell}.</source>
      <translation>Clicca l’angolo in alto a destra di {cell}.</translation>
    </message>
    <message>
      <source>Click to declare an action with no target yet, or to go late.</source>
      <translation>Clicca per dichiarare un’azione ancora senza bersaglio, o per agire dopo gli altri.</translation>
    </message>
    <message>
      <source>Click to fight</source>
      <translation>Clicca per combattere</translation>
    </message>
    <message>
      <source>Click to lay it. Alt: no snapping. A again: the next shape.</source>
      <translation>Clicca per posarla. Alt: senza aggancio. Ancora A: altra forma.</translation>
    </message>
    <message>
      <source>Click to leave it on the mat. O again: the next kind.</source>
      <translation>Clicca per posare sul tappetino. Ancora O: altro tipo.</translation>
    </message>
    <message>
      <source>Click to place a figure, or drag one. Q and E turn. F: next side. Esc: done.</source>
      <translation>Clicca per piazzare una miniatura, o trascinane una. Q ed E la girano. F: fazione successiva. Esc: fine.</translation>
    </message>
    <message>
      <source>Click to shoot: {shot}</source>
      <translation>Clicca per sparare: {shot}</translation>
    </message>
    <message>
      <source>Click two crossings of the picture's own grid, far apart. Esc skips this.</source>
      <translation>Clicca due incroci lontani della griglia dell’immagine. Esc per saltare.</translation>
    </message>
    <message>
      <source>Click where the template goes.</source>
      <translation>Clicca dove va l’area di effetto.</translation>
    </message>
    <message>
      <source>Click, type, then Enter. Q and E turn the text to face another seat.</source>
      <translation>Clicca, scrivi, poi Invio. Q ed E girano il testo verso un altro posto.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Close on {name}: {pm} PM</source>
      <translation>Verso {name}: {pm} PM</translation>
    </message>
    <message>
      <source>Close this panel</source>
      <translation>Chiudi questo pannello</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>Da vicino</translation>
    </message>
    <message>
      <source>Cloth</source>
      <translation>Panno</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Mazza</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Colore</translation>
    </message>
    <message>
      <source>Colour of side {number}</source>
      <translation>Colore della fazione {number}</translation>
    </message>
    <message>
      <source>Comes along</source>
      <translation>Segue il gruppo</translation>
    </message>
    <message>
      <source>Comes into play</source>
      <translation>Entra in gioco</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>Comandi</translation>
    </message>
    <message>
      <source>Complete</source>
      <translation>Completa</translation>
    </message>
    <message>
      <source>Complete the models…</source>
      <translation>Completa i modelli…</translation>
    </message>
    <message>
      <source>Complete {n} {n:model|models} on the mat</source>
      <translation>Completa {n} {n:modello|modelli} sul tappetino</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Computer: {field}</source>
      <translation>Computer: {field}</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Condizione</translation>
    </message>
    <message>
      <source>Condition {number}</source>
      <translation>Condizione {number}</translation>
    </message>
    <message>
      <source>Conditions</source>
      <translation>Condizioni</translation>
    </message>
    <message>
      <source>Conditions: {lines}.</source>
      <translation>Condizioni: {lines}.</translation>
    </message>
    <message>
      <source>Cone</source>
      <translation>Cono</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Conferma</translation>
    </message>
    <message>
      <source>Confirm {weapon}</source>
      <translation>Conferma {weapon}</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confermata</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>Contatto</translation>
    </message>
    <message>
      <source>Contested</source>
      <translation>In contesa</translation>
    </message>
    <message>
      <source>Cooldown</source>
      <translation>Ricarica</translation>
    </message>
    <message>
      <source>Cooldown rounds</source>
      <translation>Round di ricarica dell’incantesimo</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copia</translation>
    </message>
    <message>
      <source>Copy by eye the marks that the picture shows in {area}.</source>
      <translation>Copia a occhio i segni che il disegno mostra in {area}.</translation>
    </message>
    <message>
      <source>Copy guide</source>
      <translation>Guida alla copia</translation>
    </message>
    <message>
      <source>Copy guide, part {number}</source>
      <translation>Guida alla copia, parte {number}</translation>
    </message>
    <message>
      <source>Copy this scene</source>
      <translation>Copia questa scena</translation>
    </message>
    <message>
      <source>Copy to the other half</source>
      <translation>Copia nell’altra metà</translation>
    </message>
    <message>
      <source>Corner ruin</source>
      <translation>Rovina ad angolo</translation>
    </message>
    <message>
      <source>Correct its PM</source>
      <translation>Correggi i PM</translation>
    </message>
    <message>
      <source>Correct {name}'s round</source>
      <translation>Correggi il round di {name}</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Costo</translation>
    </message>
    <message>
      <source>Cost in spell points</source>
      <translation>Costo in punti magia</translation>
    </message>
    <message>
      <source>Costs, rolls and choices</source>
      <translation>Costi, tiri e scelte</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>Dove si contano</translation>
    </message>
    <message>
      <source>Counter</source>
      <translation>Contatore</translation>
    </message>
    <message>
      <source>Counters</source>
      <translation>Contatori</translation>
    </message>
    <message>
      <source>Cover</source>
      <translation>Copri</translation>
    </message>
    <message>
      <source>Cover everything</source>
      <translation>Copri tutto</translation>
    </message>
    <message>
      <source>Covers nobody</source>
      <translation>Non investe nessuno</translation>
    </message>
    <message>
      <source>Covers {names}</source>
      <translation>Investe {names}</translation>
    </message>
    <message>
      <source>Covers: {location}</source>
      <translation>Copre: {location}</translation>
    </message>
    <message>
      <source>Crate</source>
      <translation>Cassa</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Crea</translation>
    </message>
    <message>
      <source>Critical</source>
      <translation>Successo Critico</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Taglia</translation>
    </message>
    <message>
      <source>Cut a hatch</source>
      <translation>Apri una botola</translation>
    </message>
    <message>
      <source>D3</source>
      <translation>D3</translation>
    </message>
    <message>
      <source>D6</source>
      <translation>D6</translation>
    </message>
    <message>
      <source>DOWN</source>
      <translation>GIÙ</translation>
    </message>
    <message>
      <source>Damage</source>
      <translation>Danni</translation>
    </message>
    <message>
      <source>Damage bonus</source>
      <translation>Bonus ai danni</translation>
    </message>
    <message>
      <source>Damage dice</source>
      <translation>Dadi di danno</translation>
    </message>
    <message>
      <source>Damage to mark</source>
      <translation>Danni da segnare</translation>
    </message>
    <message>
      <source>Damage to {names} ({what})</source>
      <translation>Danni a {names} ({what})</translation>
    </message>
    <message>
      <source>Damage type</source>
      <translation>Tipo di danno</translation>
    </message>
    <message>
      <source>Damage: {wounds}.</source>
      <translation>Danni: {wounds}.</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Danneggiato</translation>
    </message>
    <message>
      <source>Dangerous</source>
      <translation>Pericoloso</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <source>Dash</source>
      <translation>Scatto</translation>
    </message>
    <message>
      <source>Dash distance</source>
      <translation>distanza di Scatto</translation>
    </message>
    <message>
      <source>Dash first, before moving</source>
      <translation>Prima lo Scatto, poi muovi</translation>
    </message>
    <message>
      <source>Decide later</source>
      <translation>Decidi più tardi</translation>
    </message>
    <message>
      <source>Declared {what}; {pm} PM unplanned.</source>
      <translation>Dichiara: {what}; {pm} PM da assegnare.</translation>
    </message>
    <message>
      <source>Deed: {reason}</source>
      <translation>Impresa: {reason}</translation>
    </message>
    <message>
      <source>Deeds</source>
      <translation>Imprese</translation>
    </message>
    <message>
      <source>Defeat every foe</source>
      <translation>Sconfiggere tutti i nemici</translation>
    </message>
    <message>
      <source>Defence</source>
      <translation>Difesa</translation>
    </message>
    <message>
      <source>Defend</source>
      <translation>Solo difesa</translation>
    </message>
    <message>
      <source>Defends with</source>
      <translation>Si difende con</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message>
      <source>Delete the layer and all on it</source>
      <translation>Elimina il livello e ciò che contiene</translation>
    </message>
    <message>
      <source>Delete the scene</source>
      <translation>Elimina la scena</translation>
    </message>
    <message>
      <source>Deploy at {place}</source>
      <translation>Schiera in {place}</translation>
    </message>
    <message>
      <source>Deploy {name}</source>
      <translation>Schiera {name}</translation>
    </message>
    <message>
      <source>Deployed at first</source>
      <translation>Schierati all’inizio</translation>
    </message>
    <message>
      <source>Deployment</source>
      <translation>Schieramento</translation>
    </message>
    <message>
      <source>Deployment has not begun.</source>
      <translation>Lo schieramento non è iniziato.</translation>
    </message>
    <message>
      <source>Deployment zone</source>
      <translation>Zona di schieramento</translation>
    </message>
    <message>
      <source>Deployment zones</source>
      <translation>Zone di schieramento</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>Profondità</translation>
    </message>
    <message>
      <source>Destroy</source>
      <translation>Distruggi</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Dettagli</translation>
    </message>
    <message>
      <source>Diagonals taken</source>
      <translation>Diagonali fatte</translation>
    </message>
    <message>
      <source>Dice can number up to {dice}, each with 2 to {sides} sides.</source>
      <translation>I dadi possono essere al massimo {dice}, ognuno con un numero di facce da 2 a {sides}.</translation>
    </message>
    <message>
      <source>Dice: {roll}</source>
      <translation>Dadi: {roll}</translation>
    </message>
    <message>
      <source>Die</source>
      <translation>Dado</translation>
    </message>
    <message>
      <source>Die shows</source>
      <translation>Faccia del dado</translation>
    </message>
    <message>
      <source>Difficult</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Difficoltà</translation>
    </message>
    <message>
      <source>Difficulty {needed} = {terms:join= + }: {result}.</source>
      <translation>Difficoltà {needed} = {terms:join= + }: {result}.</translation>
    </message>
    <message>
      <source>Digits</source>
      <translation>Cifre</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Non salvare</translation>
    </message>
    <message>
      <source>Diving charge, RISKY ({chance:%})</source>
      <translation>Carica in tuffo, RISCHIOSA ({chance:%})</translation>
    </message>
    <message>
      <source>Do it</source>
      <translation>Esegui</translation>
    </message>
    <message>
      <source>Does {name} fall?</source>
      <translation>{name} cade?</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fatto</translation>
    </message>
    <message>
      <source>Done, next</source>
      <translation>Fatto, avanti</translation>
    </message>
    <message>
      <source>Door</source>
      <translation>Porta</translation>
    </message>
    <message>
      <source>Door or window</source>
      <translation>Porta o finestra</translation>
    </message>
    <message>
      <source>Doors</source>
      <translation>Porte</translation>
    </message>
    <message>
      <source>Doors and windows that are in no wall, and stairs that lead to no room ({count}).</source>
      <translation>Porte e finestre che non stanno in un muro, e scale che non portano a una stanza ({count}).</translation>
    </message>
    <message>
      <source>Doors of these types are taken for plain doors: {names}.</source>
      <translation>Le porte di questi tipi sono prese per porte normali: {names}.</translation>
    </message>
    <message>
      <source>Double it (10-foot squares)</source>
      <translation>Raddoppia (un quadretto, due caselle)</translation>
    </message>
    <message>
      <source>Double-click</source>
      <translation>Doppio clic</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Atterrato</translation>
    </message>
    <message>
      <source>Down instead of out, because it is TOUGH</source>
      <translation>Atterrato anziché fuori, grazie a TOUGH</translation>
    </message>
    <message>
      <source>Down instead of out, because it is a GOLEM</source>
      <translation>Atterrato anziché fuori, grazie a GOLEM</translation>
    </message>
    <message>
      <source>Drag a figure to move it. Click or drag a band to select. Right-drag pans.</source>
      <translation>Trascina una miniatura per muoverla. Clicca o traccia un riquadro per selezionare. Tasto destro: sposta la vista.</translation>
    </message>
    <message>
      <source>Drag a figure to where it stands. Point and press a number for damage.</source>
      <translation>Trascina una miniatura dove si trova. Puntala e premi un numero per i danni.</translation>
    </message>
    <message>
      <source>Drag a model to move or charge, or click it to see its actions.</source>
      <translation>Trascina un modello per muovere o caricare, o cliccalo per vederne le azioni.</translation>
    </message>
    <message>
      <source>Drag a model to shift it.</source>
      <translation>Trascina un modello per spostarlo.</translation>
    </message>
    <message>
      <source>Drag a point, or a dot to add one. Double-click a point to remove it.</source>
      <translation>Trascina un punto, o un pallino per aggiungerne uno. Doppio clic su un punto per toglierlo.</translation>
    </message>
    <message>
      <source>Drag a row to change the order</source>
      <translation>Trascina una riga per cambiare l’ordine</translation>
    </message>
    <message>
      <source>Drag an entry to the mat, or a weapon or an ability to a figure.</source>
      <translation>Trascina una voce sul tappetino, o un’arma o un’abilità su una miniatura.</translation>
    </message>
    <message>
      <source>Drag an entry to the mat, or a weapon to a figure.</source>
      <translation>Trascina una voce sul tappetino, o un’arma su una miniatura.</translation>
    </message>
    <message>
      <source>Drag each one to give it a plan: on to an enemy to engage, with Shift to shoot.</source>
      <translation>Trascina ognuno: su un nemico ingaggia, con Maiusc attacca a distanza.</translation>
    </message>
    <message>
      <source>Drag each ring to the outer corner of its cell. Arrow keys nudge it.</source>
      <translation>Trascina ogni anello sull’angolo esterno della sua casella. Le frecce lo spostano di poco.</translation>
    </message>
    <message>
      <source>Drag figures to where they stand. Click one to mark damage.</source>
      <translation>Trascina le miniature dove si trovano. Cliccane una per segnare i danni.</translation>
    </message>
    <message>
      <source>Drag from a figure or a point to another. A point stands for a figure of usual size.</source>
      <translation>Trascina da una miniatura o un punto a un altro. Un punto vale come una miniatura di taglia normale.</translation>
    </message>
    <message>
      <source>Drag from end to end, or click. Alt: no snapping. Esc cancels.</source>
      <translation>Trascina da un capo all’altro, o clicca. Alt: senza aggancio. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag it out to retreat</source>
      <translation>Trascinalo via: Ritirata</translation>
    </message>
    <message>
      <source>Drag it to adjust</source>
      <translation>Trascina per correggere</translation>
    </message>
    <message>
      <source>Drag it, {inches}″</source>
      <translation>Trascinalo, {inches}″</translation>
    </message>
    <message>
      <source>Drag its box, or click for the usual size. Q and E turn it. Alt: no snapping. Esc cancels.</source>
      <translation>Trascina il suo riquadro, o clicca per la misura solita. Q ed E ruotano. Alt: senza aggancio. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag or arrows: turn and tilt. Right-drag: pan. Wheel: zoom. F10 or Esc: close.</source>
      <translation>Trascina o frecce: ruota e inclina. Tasto destro: sposta. Rotella: zoom. F10 o Esc: chiudi.</translation>
    </message>
    <message>
      <source>Drag over cells to paint them. Shift-drag clears them. Esc cancels.</source>
      <translation>Trascina sulle caselle per dipingerle. Con Maiusc le pulisci. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag round an area, or click for a small one. Esc cancels.</source>
      <translation>Trascina attorno a un’area, o clicca per farne una piccola. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag round the area. A again: the next shape.</source>
      <translation>Trascina attorno all’area. Ancora A: altra forma.</translation>
    </message>
    <message>
      <source>Drag the four corners</source>
      <translation>Trascina i quattro angoli</translation>
    </message>
    <message>
      <source>Drag the model on the mat, and then allow the move.</source>
      <translation>Trascina il modello sul tappetino, poi consenti il movimento.</translation>
    </message>
    <message>
      <source>Drag to a foe</source>
      <translation>Trascina sul nemico</translation>
    </message>
    <message>
      <source>Drag to draw. Esc cancels.</source>
      <translation>Trascina per disegnare. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag to draw. M again picks the next pen. Esc cancels.</source>
      <translation>Trascina per disegnare. Ancora M: altro colore. Esc annulla.</translation>
    </message>
    <message>
      <source>Drag to measure. W or a click adds a waypoint; Backspace takes it back.</source>
      <translation>Trascina per misurare. W o un clic aggiunge una tappa; Backspace la toglie.</translation>
    </message>
    <message>
      <source>Drag to move, on to an enemy to engage. Shift-drag on to an enemy shoots.</source>
      <translation>Trascina per muovere, su un nemico per ingaggiare, con Maiusc per attaccare a distanza.</translation>
    </message>
    <message>
      <source>Drag to move. Arrows step, Q and E turn. Alt-drag places it with no rules.</source>
      <translation>Trascina per muovere. Frecce: un passo. Q ed E girano. Alt+trascina piazza senza regole.</translation>
    </message>
    <message>
      <source>Drag to move; corners scale, the knob turns. Double-click edits points.</source>
      <translation>Trascina per spostare; gli angoli ridimensionano, il pomello ruota. Doppio clic: modifica i punti.</translation>
    </message>
    <message>
      <source>Drag to move; the knob, Q and E turn. Double-click edits one part.</source>
      <translation>Trascina per spostare; il pomello, Q ed E ruotano. Doppio clic: modifica una parte.</translation>
    </message>
    <message>
      <source>Drag, or click both ends. Alt: no snapping. Esc cancels.</source>
      <translation>Trascina, o clicca i due estremi. Alt: senza aggancio. Esc annulla.</translation>
    </message>
    <message>
      <source>Draw a deployment zone, or place a figure, to start from.</source>
      <translation>Disegna una zona di schieramento, o piazza una miniatura, da cui partire.</translation>
    </message>
    <message>
      <source>Draw a zone for each side first.</source>
      <translation>Prima disegna una zona per ogni fazione.</translation>
    </message>
    <message>
      <source>Draw on the mat</source>
      <translation>Disegna sul tappetino</translation>
    </message>
    <message>
      <source>Draw on {layer}</source>
      <translation>Disegna su {layer}</translation>
    </message>
    <message>
      <source>Draw or move without snapping</source>
      <translation>Disegna o sposta senza aggancio</translation>
    </message>
    <message>
      <source>Draw walls (L) and terrain (G). To place objectives, press O and choose the flag.</source>
      <translation>Disegna muri (L) e terreno (G). Per piazzare gli obiettivi, premi O e scegli la bandiera.</translation>
    </message>
    <message>
      <source>Drawing the mat…</source>
      <translation>Disegno del tappetino…</translation>
    </message>
    <message>
      <source>Drawing the pages…</source>
      <translation>Preparazione delle pagine…</translation>
    </message>
    <message>
      <source>Drawing tools</source>
      <translation>Strumenti di disegno</translation>
    </message>
    <message>
      <source>Drawn shape</source>
      <translation>Forma libera</translation>
    </message>
    <message>
      <source>Drop a figure on an enemy to engage, or hold Shift to shoot. Ctrl+Z takes back anything, and Alt-drag places a figure with no rules. The status bar says what each tool's keys do, and Ctrl+K finds any command.</source>
      <translation>Rilascia una miniatura su un nemico per ingaggiarlo, o tieni premuto Maiusc per attaccarlo a distanza. Ctrl+Z annulla qualsiasi cosa, e Alt+trascina piazza una miniatura senza regole. La barra di stato spiega i tasti di ogni strumento, e Ctrl+K trova ogni comando.</translation>
    </message>
    <message>
      <source>Drop it on a figure, or select the figures that get it.</source>
      <translation>Rilasciala su una miniatura, o seleziona le miniature che la ricevono.</translation>
    </message>
    <message>
      <source>Drop the action</source>
      <translation>Rinuncia all’azione</translation>
    </message>
    <message>
      <source>Ducats</source>
      <translation>Ducati</translation>
    </message>
    <message>
      <source>Dungeon or cave from donjon</source>
      <translation>dungeon o caverna di donjon</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>Duplica</translation>
    </message>
    <message>
      <source>Duplicate the sentence</source>
      <translation>Duplica la frase</translation>
    </message>
    <message>
      <source>Duration rounds</source>
      <translation>Round di durata</translation>
    </message>
    <message>
      <source>Each adds to the difficulty. A ? is asked for when needed.</source>
      <translation>Ogni voce si somma alla Difficoltà. Quelle con «?» ti vengono chieste quando servono.</translation>
    </message>
    <message>
      <source>Each column is read as a character, and is called a row below.</source>
      <translation>Ogni colonna è letta come un personaggio, e qui sotto è chiamata riga.</translation>
    </message>
    <message>
      <source>Each figure</source>
      <translation>Ogni miniatura</translation>
    </message>
    <message>
      <source>Each of its squares is one cell, so all distances are halved.</source>
      <translation>Ogni suo quadretto è una casella, quindi tutte le distanze sono dimezzate.</translation>
    </message>
    <message>
      <source>Each of its squares is ten feet, so two cells each way.</source>
      <translation>Ogni suo quadretto misura tre metri, cioè due caselle per lato.</translation>
    </message>
    <message>
      <source>Each one's choice is remembered for the next rounds.</source>
      <translation>La scelta di ciascuno resta valida per i prossimi round.</translation>
    </message>
    <message>
      <source>Each side deploys all its models at once</source>
      <translation>Ogni fazione schiera tutti i modelli insieme</translation>
    </message>
    <message>
      <source>Each side present</source>
      <translation>Ogni fazione presente</translation>
    </message>
    <message>
      <source>Each side secretly chooses an enemy model. Taking it out scores 4 VP.</source>
      <translation>Ogni fazione sceglie in segreto un modello nemico. Metterlo Fuori Combattimento vale 4 PV.</translation>
    </message>
    <message>
      <source>Earlier in the order</source>
      <translation>Anticipa nell’ordine</translation>
    </message>
    <message>
      <source>Early losses</source>
      <translation>Perdite iniziali</translation>
    </message>
    <message>
      <source>Early: place {place}</source>
      <translation>Prima: posto n. {place}</translation>
    </message>
    <message>
      <source>Edit in the inspector</source>
      <translation>Modifica le proprietà</translation>
    </message>
    <message>
      <source>Edit points</source>
      <translation>Modifica i punti</translation>
    </message>
    <message>
      <source>Edit the battle rules…</source>
      <translation>Modifica le regole…</translation>
    </message>
    <message>
      <source>Edit the storeys…</source>
      <translation>Modifica i piani…</translation>
    </message>
    <message>
      <source>Edit the warbands…</source>
      <translation>Modifica le bande…</translation>
    </message>
    <message>
      <source>Edition</source>
      <translation>Edizione</translation>
    </message>
    <message>
      <source>Effect {number}</source>
      <translation>Effetto {number}</translation>
    </message>
    <message>
      <source>Either side may begin.</source>
      <translation>Può iniziare chiunque.</translation>
    </message>
    <message>
      <source>Ellipse</source>
      <translation>Ellisse</translation>
    </message>
    <message>
      <source>End activation</source>
      <translation>Fine attivazione</translation>
    </message>
    <message>
      <source>End activation: {name}</source>
      <translation>Fine attivazione: {name}</translation>
    </message>
    <message>
      <source>End of each turn</source>
      <translation>A fine turno</translation>
    </message>
    <message>
      <source>End of the turn</source>
      <translation>Fine del turno</translation>
    </message>
    <message>
      <source>End of turn {turn}</source>
      <translation>Fine del turno {turn}</translation>
    </message>
    <message>
      <source>End the round</source>
      <translation>Chiudi il round</translation>
    </message>
    <message>
      <source>End the turn</source>
      <translation>Chiudi il turno</translation>
    </message>
    <message>
      <source>Enemy</source>
      <translation>Nemico</translation>
    </message>
    <message>
      <source>Engage</source>
      <translation>Ingaggia</translation>
    </message>
    <message>
      <source>Engage {name} too</source>
      <translation>Ingaggia anche {name}</translation>
    </message>
    <message>
      <source>Engage {name}: {pm} + {attack} PM</source>
      <translation>Ingaggia {name}: {pm} + {attack} PM</translation>
    </message>
    <message>
      <source>Engage: {pm} PM</source>
      <translation>Ingaggia: {pm} PM</translation>
    </message>
    <message>
      <source>Engage: {weapon}</source>
      <translation>Ingaggia: {weapon}</translation>
    </message>
    <message>
      <source>Engaged</source>
      <translation>Ingaggiabile</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Invio</translation>
    </message>
    <message>
      <source>Enter accepts. Esc cancels.</source>
      <translation>Invio accetta. Esc annulla.</translation>
    </message>
    <message>
      <source>Enter real dice, or pick a choice</source>
      <translation>Scrivi i dadi veri, o scegli</translation>
    </message>
    <message>
      <source>Enter rolls. Or type the real dice, then Enter. Esc cancels.</source>
      <translation>Invio tira. Oppure scrivi i dadi veri, poi Invio. Esc annulla.</translation>
    </message>
    <message>
      <source>Enter: done, next. Left arrow: back. Drag: shift the drawing. Esc: close.</source>
      <translation>Invio: fatto, avanti. Freccia sinistra: indietro. Trascina: sposta il disegno. Esc: chiudi.</translation>
    </message>
    <message>
      <source>Enters on turn</source>
      <translation>Entra al turno</translation>
    </message>
    <message>
      <source>Entries of the library</source>
      <translation>Voci della libreria</translation>
    </message>
    <message>
      <source>Eraser</source>
      <translation>Gomma</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <source>Escapes (beats {total})</source>
      <translation>Scappa (supera {total})</translation>
    </message>
    <message>
      <source>Even, within chance: {scores}.</source>
      <translation>In equilibrio, entro il margine del caso: {scores}.</translation>
    </message>
    <message>
      <source>Every model</source>
      <translation>Tutti i modelli</translation>
    </message>
    <message>
      <source>Every model has been activated.</source>
      <translation>Tutti i modelli sono stati attivati.</translation>
    </message>
    <message>
      <source>Every side</source>
      <translation>Tutte le fazioni</translation>
    </message>
    <message>
      <source>Everyone has a plan.</source>
      <translation>Tutti hanno una mossa.</translation>
    </message>
    <message>
      <source>Everyone is deployed.</source>
      <translation>Tutti schierati.</translation>
    </message>
    <message>
      <source>Everyone with PM left is waiting.</source>
      <translation>Chi ha ancora PM sta aspettando.</translation>
    </message>
    <message>
      <source>Everyone without a plan stays</source>
      <translation>Chi non ha una mossa resta dov’è</translation>
    </message>
    <message>
      <source>Everyone's PM are spent.</source>
      <translation>Tutti hanno speso i loro PM.</translation>
    </message>
    <message>
      <source>Everything</source>
      <translation>Tutto</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>Esempi</translation>
    </message>
    <message>
      <source>Exceptions and bans</source>
      <translation>Eccezioni e divieti</translation>
    </message>
    <message>
      <source>Explore</source>
      <translation>Esplora</translation>
    </message>
    <message>
      <source>Explore, with no rounds</source>
      <translation>Esplora, senza round</translation>
    </message>
    <message>
      <source>Exploring</source>
      <translation>Esplorazione</translation>
    </message>
    <message>
      <source>Exploring: a drag walks any distance.</source>
      <translation>Esplorazione: trascina per camminare, senza limiti.</translation>
    </message>
    <message>
      <source>Exploring: drag a figure any distance. Shift+P selects the party.</source>
      <translation>Esplorazione: trascina a qualsiasi distanza. Maiusc+P seleziona il gruppo.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Esporta</translation>
    </message>
    <message>
      <source>Export a PDF</source>
      <translation>Esporta un PDF</translation>
    </message>
    <message>
      <source>Export a PDF…</source>
      <translation>Esporta un PDF…</translation>
    </message>
    <message>
      <source>Export a picture</source>
      <translation>Esporta un’immagine</translation>
    </message>
    <message>
      <source>Export as text…</source>
      <translation>Esporta come testo…</translation>
    </message>
    <message>
      <source>Export the library</source>
      <translation>Esporta la libreria</translation>
    </message>
    <message>
      <source>Export the library…</source>
      <translation>Esporta la libreria…</translation>
    </message>
    <message>
      <source>Exported {file}.</source>
      <translation>File esportato: {file}.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Esporta…</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>Esposizione</translation>
    </message>
    <message>
      <source>Extra actions</source>
      <translation>Azioni extra</translation>
    </message>
    <message>
      <source>FEAR</source>
      <translation>FEAR</translation>
    </message>
    <message>
      <source>FIRETEAM: activate both</source>
      <translation>FIRETEAM: attiva entrambi</translation>
    </message>
    <message>
      <source>Faces</source>
      <translation>Rivolto a</translation>
    </message>
    <message>
      <source>Facing</source>
      <translation>Orientamento</translation>
    </message>
    <message>
      <source>Failed morale</source>
      <translation>Morale fallito</translation>
    </message>
    <message>
      <source>Failure</source>
      <translation>Fallimento</translation>
    </message>
    <message>
      <source>Falls here</source>
      <translation>Cade qui</translation>
    </message>
    <message>
      <source>Falls prone</source>
      <translation>Cade a terra</translation>
    </message>
    <message>
      <source>Fewer: {what}</source>
      <translation>Meno: {what}</translation>
    </message>
    <message>
      <source>Fight</source>
      <translation>Combatti</translation>
    </message>
    <message>
      <source>Fight the melee</source>
      <translation>Risolvi la mischia</translation>
    </message>
    <message>
      <source>Fight {name}</source>
      <translation>Combatti con {name}</translation>
    </message>
    <message>
      <source>Fight: {name} and {other}</source>
      <translation>Mischia: {name} e {other}</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Miniatura</translation>
    </message>
    <message>
      <source>Figure 1</source>
      <translation>Miniatura 1</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Miniature</translation>
    </message>
    <message>
      <source>Figures in play</source>
      <translation>Miniature in gioco</translation>
    </message>
    <message>
      <source>Figures lost in {round} 1, on average</source>
      <translation>Miniature perse nel {round} 1, in media</translation>
    </message>
    <message>
      <source>Figures on different sides are enemies.</source>
      <translation>Le miniature di fazioni diverse sono nemiche.</translation>
    </message>
    <message>
      <source>Figures: {names}.</source>
      <translation>Miniature: {names}.</translation>
    </message>
    <message>
      <source>Fill in the blank: “{clause}”.</source>
      <translation>Completa: «{clause}».</translation>
    </message>
    <message>
      <source>Fill in the sheet: {name}</source>
      <translation>Completa la scheda: {name}</translation>
    </message>
    <message>
      <source>Fill in the table for shots</source>
      <translation>Completa la tabella degli attacchi a distanza</translation>
    </message>
    <message>
      <source>Final 1.0.2</source>
      <translation>Finale 1.0.2</translation>
    </message>
    <message>
      <source>Final edition: a pistol may shoot and fight</source>
      <translation>Edizione finale: una pistola può sparare e combattere</translation>
    </message>
    <message>
      <source>Find a command</source>
      <translation>Cerca un comando</translation>
    </message>
    <message>
      <source>Find a command…</source>
      <translation>Cerca un comando…</translation>
    </message>
    <message>
      <source>Finding the routes… {share:%}</source>
      <translation>Cerco i percorsi… {share:%}</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Sottile</translation>
    </message>
    <message>
      <source>Fingertip</source>
      <translation>Dito</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Fine</translation>
    </message>
    <message>
      <source>Fireteam</source>
      <translation>Fireteam</translation>
    </message>
    <message>
      <source>First cell</source>
      <translation>Prima casella</translation>
    </message>
    <message>
      <source>First floor</source>
      <translation>Primo piano</translation>
    </message>
    <message>
      <source>First in turn 1</source>
      <translation>Inizia il turno 1</translation>
    </message>
    <message>
      <source>First or last?</source>
      <translation>Prima o dopo?</translation>
    </message>
    <message>
      <source>First to act, by the scenario: {side}.</source>
      <translation>Inizia, come da scenario: {side}.</translation>
    </message>
    <message>
      <source>First to deploy</source>
      <translation>Schiera per prima</translation>
    </message>
    <message>
      <source>First to strike</source>
      <translation>Il primo colpo</translation>
    </message>
    <message>
      <source>First, each engaged enemy may make one melee attack.</source>
      <translation>Prima, ogni nemico ingaggiato può fare un attacco in mischia.</translation>
    </message>
    <message>
      <source>First, with +{pm} PM</source>
      <translation>In testa, con +{pm} PM</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Adatta</translation>
    </message>
    <message>
      <source>Fit for me</source>
      <translation>Adatta in automatico</translation>
    </message>
    <message>
      <source>Fit the mat</source>
      <translation>Inquadra il tappetino</translation>
    </message>
    <message>
      <source>Fit the picture to the grid</source>
      <translation>Adatta l’immagine alla griglia</translation>
    </message>
    <message>
      <source>Flamethrower</source>
      <translation>Lanciafiamme</translation>
    </message>
    <message>
      <source>Flat roof</source>
      <translation>Tetto piano</translation>
    </message>
    <message>
      <source>Fled</source>
      <translation>In fuga</translation>
    </message>
    <message>
      <source>Flee</source>
      <translation>Scappa</translation>
    </message>
    <message>
      <source>Flee rather than be Shaken</source>
      <translation>La banda fugge, anziché restare Scossa</translation>
    </message>
    <message>
      <source>Flight</source>
      <translation>Tentare di scappare</translation>
    </message>
    <message>
      <source>Floor {number}</source>
      <translation>Piano {number}</translation>
    </message>
    <message>
      <source>Foes</source>
      <translation>Nemici</translation>
    </message>
    <message>
      <source>Fog</source>
      <translation>Nebbia</translation>
    </message>
    <message>
      <source>Fog is off. Click to cover the mat and reveal only this. H: room or brush.</source>
      <translation>La nebbia non è attiva. Clicca per coprire il tappetino e rivelare solo qui. H: stanza o pennello.</translation>
    </message>
    <message>
      <source>Fog on</source>
      <translation>Nebbia attiva</translation>
    </message>
    <message>
      <source>Fog: only what they have seen</source>
      <translation>Nebbia: solo ciò che hanno visto</translation>
    </message>
    <message>
      <source>Fold or unfold the side panel</source>
      <translation>Chiudi o riapri il pannello laterale</translation>
    </message>
    <message>
      <source>Follows</source>
      <translation>Segue</translation>
    </message>
    <message>
      <source>Follows its figure</source>
      <translation>Segue la miniatura</translation>
    </message>
    <message>
      <source>For</source>
      <translation>Per</translation>
    </message>
    <message>
      <source>For a door or a stair, right-click it on the mat.</source>
      <translation>Per una porta o una scala, cliccala col tasto destro sul tappetino.</translation>
    </message>
    <message>
      <source>For developers (in English)</source>
      <translation>Per sviluppatori (in inglese)</translation>
    </message>
    <message>
      <source>For {side}. Still to deploy, in all: {count}.</source>
      <translation>Per {side}. Ancora da schierare, in tutto: {count}.</translation>
    </message>
    <message>
      <source>For {when}</source>
      <translation>Per {when}</translation>
    </message>
    <message>
      <source>Forbid the sprint</source>
      <translation>Vieta lo scatto</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <source>Frag grenade</source>
      <translation>Granata a frammentazione</translation>
    </message>
    <message>
      <source>Frame the action</source>
      <translation>Inquadra l’azione</translation>
    </message>
    <message>
      <source>Frame the action by itself</source>
      <translation>Inquadra l’azione automaticamente</translation>
    </message>
    <message>
      <source>Freehand</source>
      <translation>Mano libera</translation>
    </message>
    <message>
      <source>Freely</source>
      <translation>Liberamente</translation>
    </message>
    <message>
      <source>From an edge</source>
      <translation>Da un bordo</translation>
    </message>
    <message>
      <source>From another file or a map…</source>
      <translation>Da un altro file o da una mappa…</translation>
    </message>
    <message>
      <source>From my own, in the library</source>
      <translation>Con i miei, dalla libreria</translation>
    </message>
    <message>
      <source>From the app's pieces</source>
      <translation>Con gli elementi dell’app</translation>
    </message>
    <message>
      <source>From the left edge</source>
      <translation>Dal bordo sinistro</translation>
    </message>
    <message>
      <source>From the top edge</source>
      <translation>Dal bordo superiore</translation>
    </message>
    <message>
      <source>From this much damage</source>
      <translation>Danni minimi</translation>
    </message>
    <message>
      <source>From {camp}</source>
      <translation>Da {camp}</translation>
    </message>
    <message>
      <source>From {corner}</source>
      <translation>Da {corner}</translation>
    </message>
    <message>
      <source>From {scene}: {names}</source>
      <translation>Da «{scene}»: {names}</translation>
    </message>
    <message>
      <source>From {start}: {legs}.</source>
      <translation>Da {start}: {legs}.</translation>
    </message>
    <message>
      <source>Fuel dump</source>
      <translation>Deposito</translation>
    </message>
    <message>
      <source>Full circle: {pm} PM</source>
      <translation>Giro completo: {pm} PM</translation>
    </message>
    <message>
      <source>Full defence</source>
      <translation>Chiudersi in Difesa</translation>
    </message>
    <message>
      <source>Full defence adds</source>
      <translation>Bonus di Chiudersi in Difesa</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Schermo intero</translation>
    </message>
    <message>
      <source>G: its whole side follows.</source>
      <translation>G: segue tutta la sua fazione.</translation>
    </message>
    <message>
      <source>G: walk alone.</source>
      <translation>G: senza seguito.</translation>
    </message>
    <message>
      <source>GM note</source>
      <translation>Nota del Master</translation>
    </message>
    <message>
      <source>GM notes</source>
      <translation>Note del Master</translation>
    </message>
    <message>
      <source>GM only</source>
      <translation>Solo Master</translation>
    </message>
    <message>
      <source>GM sheet</source>
      <translation>Scheda del Master</translation>
    </message>
    <message>
      <source>GM's modifier</source>
      <translation>Modificatore del Master</translation>
    </message>
    <message>
      <source>GM's modifier for {name}</source>
      <translation>Modificatore del Master per {name}</translation>
    </message>
    <message>
      <source>GM's modifier to the difficulty</source>
      <translation>Modificatore del Master alla Difficoltà</translation>
    </message>
    <message>
      <source>GM's modifier: {value:+}.</source>
      <translation>Modificatore del Master: {value:+}.</translation>
    </message>
    <message>
      <source>GM's ruling: {what}</source>
      <translation>Decisione del Master: {what}</translation>
    </message>
    <message>
      <source>GOLEM: Out of Action becomes Down, except in a bloodbath.</source>
      <translation>GOLEM: Fuori Combattimento diventa Atterrato, tranne in un bagno di sangue.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <source>Game {number} stopped on an error: {error}</source>
      <translation>La partita {number} si è fermata per un errore: {error}</translation>
    </message>
    <message>
      <source>Games and players</source>
      <translation>Partite e giocatori</translation>
    </message>
    <message>
      <source>Games in a run</source>
      <translation>Partite per playtest</translation>
    </message>
    <message>
      <source>Gap depth</source>
      <translation>Profondità</translation>
    </message>
    <message>
      <source>Get away</source>
      <translation>Fuga col bottino</translation>
    </message>
    <message>
      <source>Gets there</source>
      <translation>Arriva</translation>
    </message>
    <message>
      <source>Gets through the defence</source>
      <translation>Supera la difesa</translation>
    </message>
    <message>
      <source>Give the area of {spell} its size, on the sheet.</source>
      <translation>Indica sulla scheda le misure dell’area di {spell}.</translation>
    </message>
    <message>
      <source>Give the other scene a way back, and the party will come in by it.</source>
      <translation>Dai all’altra scena un’uscita che riporta qui, e il gruppo entrerà da lì.</translation>
    </message>
    <message>
      <source>Give the template a size.</source>
      <translation>Dai una misura all’area di effetto.</translation>
    </message>
    <message>
      <source>Give them all {name}'s sheet</source>
      <translation>Dai a tutti la scheda di {name}</translation>
    </message>
    <message>
      <source>Give to the selection</source>
      <translation>Assegna alla selezione</translation>
    </message>
    <message>
      <source>Glory</source>
      <translation>Gloria</translation>
    </message>
    <message>
      <source>Go ahead anyway</source>
      <translation>Procedi comunque</translation>
    </message>
    <message>
      <source>Go back to the start before changing the scenario's mat.</source>
      <translation>Torna all’inizio prima di cambiare il tappetino dello scenario.</translation>
    </message>
    <message>
      <source>Go on with the round</source>
      <translation>Prosegui il round</translation>
    </message>
    <message>
      <source>Go round</source>
      <translation>Aggira</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>Missione</translation>
    </message>
    <message>
      <source>Goal lost: {goal}</source>
      <translation>Missione fallita: {goal}</translation>
    </message>
    <message>
      <source>Goal met: {goal}</source>
      <translation>Missione compiuta: {goal}</translation>
    </message>
    <message>
      <source>Goal: {goal}</source>
      <translation>Missione: {goal}</translation>
    </message>
    <message>
      <source>Goes late in the order</source>
      <translation>Sceglie di agire dopo</translation>
    </message>
    <message>
      <source>Going</source>
      <translation>Transito</translation>
    </message>
    <message>
      <source>Great hammer</source>
      <translation>Martello a due mani</translation>
    </message>
    <message>
      <source>Great sword</source>
      <translation>Spadone</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <source>Ground</source>
      <translation>Terreno</translation>
    </message>
    <message>
      <source>Ground floor</source>
      <translation>Piano terra</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Raggruppa</translation>
    </message>
    <message>
      <source>Group of {count}</source>
      <translation>Gruppo di {count} {count:miniatura|miniature}</translation>
    </message>
    <message>
      <source>Grouped. It now moves as one piece.</source>
      <translation>Raggruppato. Ora si sposta come un solo elemento.</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Gruppi</translation>
    </message>
    <message>
      <source>Guard a place</source>
      <translation>Presidia un punto</translation>
    </message>
    <message>
      <source>HEAVY: it has already moved.</source>
      <translation>PESANTE: ha già mosso.</translation>
    </message>
    <message>
      <source>HEAVY: it has already shot.</source>
      <translation>PESANTE: ha già sparato.</translation>
    </message>
    <message>
      <source>Half a turn round the centre</source>
      <translation>Mezzo giro attorno al centro</translation>
    </message>
    <message>
      <source>Has acted</source>
      <translation>Ha agito</translation>
    </message>
    <message>
      <source>Has moved</source>
      <translation>Ha mosso</translation>
    </message>
    <message>
      <source>Has sprinted</source>
      <translation>Ha fatto lo scatto</translation>
    </message>
    <message>
      <source>Hatch fill</source>
      <translation>Tratteggio</translation>
    </message>
    <message>
      <source>Hatched: no figure stood or passed there in any game.</source>
      <translation>Tratteggio: lì non si è mai fermata né è passata una miniatura, in nessuna partita.</translation>
    </message>
    <message>
      <source>Heal all damage, and let their counters run out</source>
      <translation>Cura tutti i danni e fai scadere i contatori del gruppo</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Altezza</translation>
    </message>
    <message>
      <source>Height in cells</source>
      <translation>Altezza in caselle</translation>
    </message>
    <message>
      <source>Height in inches</source>
      <translation>Altezza in pollici</translation>
    </message>
    <message>
      <source>Height in metres</source>
      <translation>Altezza in metri</translation>
    </message>
    <message>
      <source>Height: {storey}</source>
      <translation>Altezza: {storey}</translation>
    </message>
    <message>
      <source>Heights are from the ground. What stands on a storey goes along with it.</source>
      <translation>Le altezze partono dal suolo. Ciò che sta su un piano si sposta insieme al piano.</translation>
    </message>
    <message>
      <source>Held by</source>
      <translation>Lo controlla</translation>
    </message>
    <message>
      <source>Held by {sides}</source>
      <translation>In mano a {sides}</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>Qui</translation>
    </message>
    <message>
      <source>Hexes, flat top</source>
      <translation>Esagoni, lato in alto</translation>
    </message>
    <message>
      <source>Hexes, pointy top</source>
      <translation>Esagoni, punta in alto</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Nascosta</translation>
    </message>
    <message>
      <source>Hide the hint (Esc)</source>
      <translation>Nascondi il suggerimento (Esc)</translation>
    </message>
    <message>
      <source>Hide the result</source>
      <translation>Nascondi il risultato</translation>
    </message>
    <message>
      <source>Hide until the next change</source>
      <translation>Nascondi fino alla prossima modifica</translation>
    </message>
    <message>
      <source>Hill</source>
      <translation>Collina</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Suggerimento</translation>
    </message>
    <message>
      <source>Hit</source>
      <translation>A segno</translation>
    </message>
    <message>
      <source>Hit {chance:%}</source>
      <translation>Colpisce {chance:%}</translation>
    </message>
    <message>
      <source>Hits (needs {needed})</source>
      <translation>Colpisce (serve {needed})</translation>
    </message>
    <message>
      <source>Hold Alt</source>
      <translation>Tieni premuto Alt</translation>
    </message>
    <message>
      <source>Hold Shift to shoot instead</source>
      <translation>Con Maiusc attacchi a distanza</translation>
    </message>
    <message>
      <source>Hold ground</source>
      <translation>Tenere la posizione</translation>
    </message>
    <message>
      <source>Hold or let go</source>
      <translation>Tieni o rilascia</translation>
    </message>
    <message>
      <source>Hold out</source>
      <translation>Resistere</translation>
    </message>
    <message>
      <source>Holds {name}</source>
      <translation>Controlla {name}</translation>
    </message>
    <message>
      <source>House from Dwellings</source>
      <translation>casa di Dwellings</translation>
    </message>
    <message>
      <source>How</source>
      <translation>Come</translation>
    </message>
    <message>
      <source>How far the characters see</source>
      <translation>Fin dove vedono i personaggi</translation>
    </message>
    <message>
      <source>How far the models see</source>
      <translation>Fin dove vedono i modelli</translation>
    </message>
    <message>
      <source>How many PM does opening a door cost?</source>
      <translation>Quanti PM costa aprire una porta?</translation>
    </message>
    <message>
      <source>How many of {name} you own</source>
      <translation>Quanti esemplari di {name} possiedi</translation>
    </message>
    <message>
      <source>How often</source>
      <translation>Quante volte</translation>
    </message>
    <message>
      <source>How often {side} wins</source>
      <translation>Vittorie di «{side}»</translation>
    </message>
    <message>
      <source>How should secret doors be exported?</source>
      <translation>Come vuoi esportare le porte segrete?</translation>
    </message>
    <message>
      <source>How the games went</source>
      <translation>Come sono andate le partite</translation>
    </message>
    <message>
      <source>How {side} is played</source>
      <translation>Come gioca {side}</translation>
    </message>
    <message>
      <source>Hunt</source>
      <translation>Caccia</translation>
    </message>
    <message>
      <source>I have washed the mat</source>
      <translation>Ho lavato il tappetino</translation>
    </message>
    <message>
      <source>I roll real dice for it</source>
      <translation>Tiro io i dadi veri per lui</translation>
    </message>
    <message>
      <source>I use model terrain</source>
      <translation>Gioco con elementi scenici</translation>
    </message>
    <message>
      <source>INFILTRATOR: click a shaded place, out of enemy sight and at least 8″ from every enemy.</source>
      <translation>INFILTRATORE: clicca un punto ombreggiato, fuori dalla vista nemica e ad almeno 8″ da ogni nemico.</translation>
    </message>
    <message>
      <source>INFILTRATOR: click a shaded place. That is its zone, and wherever it is out of enemy sight and at least 8″ from every enemy.</source>
      <translation>INFILTRATORE: clicca un punto ombreggiato, cioè nella sua zona, oppure fuori dalla vista nemica e ad almeno 8″ da ogni nemico.</translation>
    </message>
    <message>
      <source>If it was a triple {face}, type the dice.</source>
      <translation>Se era un tris di {face}, scrivi i dadi.</translation>
    </message>
    <message>
      <source>If you replace it, a backup of it is kept.</source>
      <translation>Se lo sostituisci, ne resta un backup.</translation>
    </message>
    <message>
      <source>If your mat has another size, enter it before you draw.</source>
      <translation>Se il tuo tappetino ha altre misure, inseriscile prima di disegnare.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importa</translation>
    </message>
    <message>
      <source>Import a catalogue's folder…</source>
      <translation>Importa la cartella di un catalogo…</translation>
    </message>
    <message>
      <source>Import a library</source>
      <translation>Importa una libreria</translation>
    </message>
    <message>
      <source>Import a library…</source>
      <translation>Importa una libreria…</translation>
    </message>
    <message>
      <source>Import a map or a cast…</source>
      <translation>Importa una mappa o dei personaggi…</translation>
    </message>
    <message>
      <source>Import a map or a warband…</source>
      <translation>Importa una mappa o una banda…</translation>
    </message>
    <message>
      <source>Imported: {source}.</source>
      <translation>File importato: {source}.</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importa…</translation>
    </message>
    <message>
      <source>In Myst, no step leads through the {count:door|doors} at {places}, even when open. Move or erase what is in the way.</source>
      <translation>In Myst nessun passo attraversa {count:la porta|le porte} in {places}, nemmeno da {count:aperta|aperte}. Sposta o cancella ciò che ostruisce il passaggio.</translation>
    </message>
    <message>
      <source>In Play it shows each move under the mat, and makes it when you press N.</source>
      <translation>In modalità Gioca mostra ogni mossa sotto il tappetino e la esegue quando premi N.</translation>
    </message>
    <message>
      <source>In Trench Crusade, a 25 mm base has no room to pass the {count:door|doors} at {places}.</source>
      <translation>In Trench Crusade una basetta da 25 mm non ha spazio per attraversare {count:la porta|le porte} in {places}.</translation>
    </message>
    <message>
      <source>In addition</source>
      <translation>In aggiunta</translation>
    </message>
    <message>
      <source>In combat: {name} discards {pm} PM.</source>
      <translation>{name} è in mischia: perde {pm} PM.</translation>
    </message>
    <message>
      <source>In its zone, and over {inches}″ from any enemy.</source>
      <translation>Nella sua zona, e a più di {inches}″ da ogni nemico.</translation>
    </message>
    <message>
      <source>In its zone, touching the table's edge, and over {inches}″ from any enemy.</source>
      <translation>Nella sua zona, a contatto col bordo del tavolo e a più di {inches}″ da ogni nemico.</translation>
    </message>
    <message>
      <source>In melee</source>
      <translation>In mischia</translation>
    </message>
    <message>
      <source>In melee with {other}. Priority: {name}.</source>
      <translation>In mischia con {other}. Priorità: {name}.</translation>
    </message>
    <message>
      <source>In melee: leaving needs a flight roll</source>
      <translation>In mischia: per uscirne deve tentare di scappare</translation>
    </message>
    <message>
      <source>In place of Dash</source>
      <translation>Al posto dello Scatto</translation>
    </message>
    <message>
      <source>In place of Move</source>
      <translation>Al posto del Movimento</translation>
    </message>
    <message>
      <source>In place of fighting</source>
      <translation>Al posto dell’attacco in mischia</translation>
    </message>
    <message>
      <source>In place of shooting</source>
      <translation>Al posto dell’attacco a distanza</translation>
    </message>
    <message>
      <source>In play: the rules count what is on it</source>
      <translation>In gioco: le regole contano ciò che contiene</translation>
    </message>
    <message>
      <source>In the library already</source>
      <translation>Già nella libreria</translation>
    </message>
    <message>
      <source>In the way: {piece}. No route goes round with {pm} PM.</source>
      <translation>Ostacolo: {piece}. Nessun percorso lo aggira con {pm} PM.</translation>
    </message>
    <message>
      <source>In the way: {things}</source>
      <translation>In mezzo: {things}</translation>
    </message>
    <message>
      <source>In the way: {things}.</source>
      <translation>In mezzo: {things}.</translation>
    </message>
    <message>
      <source>In turn</source>
      <translation>Al turno</translation>
    </message>
    <message>
      <source>In {scene}</source>
      <translation>In «{scene}»</translation>
    </message>
    <message>
      <source>Inches across</source>
      <translation>Larghezza in pollici</translation>
    </message>
    <message>
      <source>Inches across your mat</source>
      <translation>Larghezza del tuo tappetino in pollici</translation>
    </message>
    <message>
      <source>Inches down</source>
      <translation>Altezza in pollici</translation>
    </message>
    <message>
      <source>Inches down your mat</source>
      <translation>Altezza del tuo tappetino in pollici</translation>
    </message>
    <message>
      <source>Inches from the left</source>
      <translation>Pollici da sinistra</translation>
    </message>
    <message>
      <source>Inches from the top</source>
      <translation>Pollici dall’alto</translation>
    </message>
    <message>
      <source>Inf.</source>
      <translation>Inf.</translation>
    </message>
    <message>
      <source>Infection</source>
      <translation>Infezione</translation>
    </message>
    <message>
      <source>Infection marker</source>
      <translation>Segnalino infezione</translation>
    </message>
    <message>
      <source>Infiltrators are allowed</source>
      <translation>Infiltratori ammessi</translation>
    </message>
    <message>
      <source>Infiltrators deploy last.</source>
      <translation>Gli infiltratori si schierano per ultimi.</translation>
    </message>
    <message>
      <source>Initiative: {chooser} (models: {counts}). First to act: {side}.</source>
      <translation>Iniziativa: {chooser} (modelli: {counts}). Inizia: {side}.</translation>
    </message>
    <message>
      <source>Initiative: {side}. Who goes first?</source>
      <translation>Iniziativa: {side}. Chi inizia?</translation>
    </message>
    <message>
      <source>Injuries</source>
      <translation>Ferite</translation>
    </message>
    <message>
      <source>Injury roll</source>
      <translation>Tiro ferita</translation>
    </message>
    <message>
      <source>Injury to {name} ({cause})</source>
      <translation>Tiro ferita: {name} ({cause})</translation>
    </message>
    <message>
      <source>Ink</source>
      <translation>Inchiostro</translation>
    </message>
    <message>
      <source>Ink that encloses nothing cannot become an area, and a dot no wall.</source>
      <translation>Un tratto che non racchiude nulla non può diventare un’area, né un punto un muro.</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Proprietà</translation>
    </message>
    <message>
      <source>Into a melee: the D6 shows {face}, so the shot goes for {name}.</source>
      <translation>Tiro in mischia: il D6 fa {face}, quindi il colpo va su {name}.</translation>
    </message>
    <message>
      <source>Into a melee: the D6 shows {face}. With no friend in sight and range, it is wasted.</source>
      <translation>In una mischia: il D6 dà {face}. Senza alleati in vista e a gittata, il colpo è sprecato.</translation>
    </message>
    <message>
      <source>Is hit</source>
      <translation>Subisce il colpo</translation>
    </message>
    <message>
      <source>It also moves</source>
      <translation>Si muove anche</translation>
    </message>
    <message>
      <source>It cannot charge {name}. {why}</source>
      <translation>Non può caricare {name}. {why}</translation>
    </message>
    <message>
      <source>It cannot move in the melee that it has just charged.</source>
      <translation>Non può muoversi nella mischia in cui è appena entrato caricando.</translation>
    </message>
    <message>
      <source>It catches nobody.</source>
      <translation>Non investe nessuno.</translation>
    </message>
    <message>
      <source>It catches {names}.</source>
      <translation>L’esplosione investe {names}.</translation>
    </message>
    <message>
      <source>It charged; no ASSAULT.</source>
      <translation>Ha caricato; manca ASSALTO.</translation>
    </message>
    <message>
      <source>It chose to stay Down.</source>
      <translation>Ha scelto di restare Atterrato.</translation>
    </message>
    <message>
      <source>It costs {cost}, and {name}'s spell points are down to {left}.</source>
      <translation>Costa {cost}, e i punti magia di {name} sono scesi a {left}.</translation>
    </message>
    <message>
      <source>It could not be read.</source>
      <translation>Non è stato possibile leggerlo.</translation>
    </message>
    <message>
      <source>It counts only if the GM says so, each time.</source>
      <translation>Vale solo se il Master lo decide, di volta in volta.</translation>
    </message>
    <message>
      <source>It declared {action}, and could begin now.</source>
      <translation>Ha dichiarato {action} e può iniziare ora.</translation>
    </message>
    <message>
      <source>It did not declare moving</source>
      <translation>Non ha dichiarato il movimento</translation>
    </message>
    <message>
      <source>It does not come on</source>
      <translation>Non entra</translation>
    </message>
    <message>
      <source>It does not fit in one go. Neighbouring parts share two cells.</source>
      <translation>Non ci sta tutto insieme. Le parti vicine hanno due caselle in comune.</translation>
    </message>
    <message>
      <source>It does not move: to shoot from the waypoint, drop it there first</source>
      <translation>Non si muove: per tirare dalla tappa, prima lasciala lì</translation>
    </message>
    <message>
      <source>It engages if they meet in time</source>
      <translation>Ingaggia se si incontrano in tempo</translation>
    </message>
    <message>
      <source>It enters during the battle.</source>
      <translation>Entra durante la battaglia.</translation>
    </message>
    <message>
      <source>It enters on turn {turn}.</source>
      <translation>Entra al turno {turn}.</translation>
    </message>
    <message>
      <source>It flees</source>
      <translation>Fugge</translation>
    </message>
    <message>
      <source>It fought; no ASSAULT.</source>
      <translation>Ha combattuto; manca ASSALTO.</translation>
    </message>
    <message>
      <source>It goes into your library, and gives rosters their weapons, bases and rules by name. Your own weapons and the abilities that you have taught stay as they are.</source>
      <translation>Va nella tua libreria e completa le liste con armi, basette e regole, in base al nome. Le tue armi e le abilità che hai insegnato all’app restano come sono.</translation>
    </message>
    <message>
      <source>It happens.</source>
      <translation>L’innesco scatta.</translation>
    </message>
    <message>
      <source>It has already fought.</source>
      <translation>Ha già combattuto.</translation>
    </message>
    <message>
      <source>It has already shot.</source>
      <translation>Ha già sparato.</translation>
    </message>
    <message>
      <source>It has been used this turn.</source>
      <translation>Già usata in questo turno.</translation>
    </message>
    <message>
      <source>It has no effect yet.</source>
      <translation>Non ha ancora un effetto.</translation>
    </message>
    <message>
      <source>It has no melee weapon.</source>
      <translation>Non ha armi da mischia.</translation>
    </message>
    <message>
      <source>It has no other move, so here is its first again.</source>
      <translation>Non ha altre mosse: ecco di nuovo la prima.</translation>
    </message>
    <message>
      <source>It has no plan yet.</source>
      <translation>Non ha ancora una mossa.</translation>
    </message>
    <message>
      <source>It has no ranged weapon.</source>
      <translation>Non ha armi a distanza.</translation>
    </message>
    <message>
      <source>It has used its Dash.</source>
      <translation>Ha già usato lo Scatto.</translation>
    </message>
    <message>
      <source>It has used its Move.</source>
      <translation>Ha già usato il Movimento.</translation>
    </message>
    <message>
      <source>It hits by {margin}.</source>
      <translation>Colpisce con un margine di {margin}.</translation>
    </message>
    <message>
      <source>It is Down.</source>
      <translation>È Atterrato.</translation>
    </message>
    <message>
      <source>It is Shaken, and so must test again. {lost}</source>
      <translation>È Scossa, quindi deve ripetere il test. {lost}</translation>
    </message>
    <message>
      <source>It is easier to injure while it is Down.</source>
      <translation>Finché è Atterrato è più facile da ferire.</translation>
    </message>
    <message>
      <source>It is in melee.</source>
      <translation>È in mischia.</translation>
    </message>
    <message>
      <source>It is kept in {folder}. File &gt; Backups may hold an earlier copy.</source>
      <translation>È conservato in {folder}. In File &gt; Backup può esserci una copia precedente.</translation>
    </message>
    <message>
      <source>It is not in melee.</source>
      <translation>Non è in mischia.</translation>
    </message>
    <message>
      <source>It is not paid for in full.</source>
      <translation>Il costo non è pagato per intero.</translation>
    </message>
    <message>
      <source>It may set itself off again. Play stops it when it does; a limit avoids that.</source>
      <translation>Può far scattare sé stessa. In gioco viene fermata; un limite lo evita.</translation>
    </message>
    <message>
      <source>It must stay at least {least} above the next storey: {name}.</source>
      <translation>Deve restare almeno {least} sopra il piano vicino: {name}.</translation>
    </message>
    <message>
      <source>It must stay at least {least} below the next storey: {name}.</source>
      <translation>Deve restare almeno {least} sotto il piano vicino: {name}.</translation>
    </message>
    <message>
      <source>It must touch the table's edge.</source>
      <translation>Deve toccare il bordo del tavolo.</translation>
    </message>
    <message>
      <source>It names something that is not on the mat, so it is skipped. Pick another.</source>
      <translation>Cita qualcosa che non è sul tappetino, quindi viene saltata. Scegli qualcos’altro.</translation>
    </message>
    <message>
      <source>It needs the points that it has left.</source>
      <translation>I punti rimasti sono indispensabili.</translation>
    </message>
    <message>
      <source>It needs {needed}″, and can go {most}″ at most.</source>
      <translation>Servono {needed}″; può fare al massimo {most}″.</translation>
    </message>
    <message>
      <source>It needs {needed}″, and cannot fall short.</source>
      <translation>Servono {needed}″: la distanza basta di sicuro.</translation>
    </message>
    <message>
      <source>It needs {needed}″, and cannot fall short. The D6 decides how close it gets.</source>
      <translation>Servono {needed}″: la distanza basta di sicuro. Il D6 decide quanto si avvicina.</translation>
    </message>
    <message>
      <source>It needs {needed}″, and goes {most}″. HEAVY: no D6.</source>
      <translation>Servono {needed}″; fa {most}″. PESANTE: niente D6.</translation>
    </message>
    <message>
      <source>It needs {needed}″: at least a {face} on the D6.</source>
      <translation>Servono {needed}″: almeno {face} sul D6.</translation>
    </message>
    <message>
      <source>It now follows this scenario's settings and house rules.</source>
      <translation>Ora segue le impostazioni e le regole della casa di questo scenario.</translation>
    </message>
    <message>
      <source>It passes the layout checks.</source>
      <translation>Supera i controlli della disposizione.</translation>
    </message>
    <message>
      <source>It plays from the prepared start, without what has changed since. To change that, go back to the start, or make this the start.</source>
      <translation>Gioca dalla situazione iniziale, senza ciò che è cambiato dopo. Per modificarla scegli «Torna all’inizio», oppure «Usa come inizio».</translation>
    </message>
    <message>
      <source>It scatters {inches}″, to {place}.</source>
      <translation>Devia di {inches}″, in {place}.</translation>
    </message>
    <message>
      <source>It shot standing still</source>
      <translation>Ha attaccato a distanza senza muoversi</translation>
    </message>
    <message>
      <source>It shot, with no ASSAULT.</source>
      <translation>Ha sparato senza ASSALTO.</translation>
    </message>
    <message>
      <source>It stands in the way to {name}</source>
      <translation>Sbarra la strada verso {name}</translation>
    </message>
    <message>
      <source>It stays where it is</source>
      <translation>Resta dov’è</translation>
    </message>
    <message>
      <source>It stops at a shut door. A click opens one.</source>
      <translation>Si ferma a una porta chiusa. Un clic la apre.</translation>
    </message>
    <message>
      <source>It would be only {inches}″ from {name}.</source>
      <translation>Sarebbe a soli {inches}″ da {name}.</translation>
    </message>
    <message>
      <source>Its edition is {edition}, going by the wording “{written}”.</source>
      <translation>La sua edizione è {edition}, a giudicare dalla dicitura «{written}».</translation>
    </message>
    <message>
      <source>Its key again</source>
      <translation>Di nuovo il suo tasto</translation>
    </message>
    <message>
      <source>Its keywords</source>
      <translation>Parole chiave</translation>
    </message>
    <message>
      <source>Its own text</source>
      <translation>Il suo testo</translation>
    </message>
    <message>
      <source>Its picture replaces the present background.</source>
      <translation>La sua immagine sostituisce lo sfondo attuale.</translation>
    </message>
    <message>
      <source>Its picture.</source>
      <translation>La sua immagine.</translation>
    </message>
    <message>
      <source>Its routes were not worked out.</source>
      <translation>I suoi percorsi non sono stati calcolati.</translation>
    </message>
    <message>
      <source>Its share of the Armour</source>
      <translation>Quanta Armatura dà</translation>
    </message>
    <message>
      <source>Its sheet has no ranged weapon</source>
      <translation>Nella scheda non ha armi a distanza</translation>
    </message>
    <message>
      <source>Its storeys take the heights of this scenario's.</source>
      <translation>I suoi piani prendono le altezze di quelli di questo scenario.</translation>
    </message>
    <message>
      <source>Its top cannot be lower than its underside, which is at {underside}.</source>
      <translation>La cima non può stare più in basso del fondo, che è a {underside}.</translation>
    </message>
    <message>
      <source>Its underside must be lower than its top, which is at {top}.</source>
      <translation>Il fondo deve stare più in basso della cima, che è a {top}.</translation>
    </message>
    <message>
      <source>Join the order</source>
      <translation>Entra nell’ordine</translation>
    </message>
    <message>
      <source>Joins {low} and {high}.</source>
      <translation>Collega {low} e {high}.</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Salva</translation>
    </message>
    <message>
      <source>Keep in the library</source>
      <translation>Salva nella libreria</translation>
    </message>
    <message>
      <source>Keep in the library…</source>
      <translation>Salva nella libreria…</translation>
    </message>
    <message>
      <source>Keep its weapons</source>
      <translation>Salva le sue armi</translation>
    </message>
    <message>
      <source>Keep selection…</source>
      <translation>Salva selezione…</translation>
    </message>
    <message>
      <source>Keep someone alive</source>
      <translation>Tenere in vita qualcuno</translation>
    </message>
    <message>
      <source>Keep the charge, and do not fight yet</source>
      <translation>Tieni la carica, senza combattere per ora</translation>
    </message>
    <message>
      <source>Keep the confirmed weapons in the library, and do not ask again</source>
      <translation>Salva le armi confermate nella libreria e non chiedere più</translation>
    </message>
    <message>
      <source>Keep the terrain that is there</source>
      <translation>Tieni il terreno già presente</translation>
    </message>
    <message>
      <source>Kept in the library: {names}.</source>
      <translation>Ora nella libreria: {names}.</translation>
    </message>
    <message>
      <source>Keyboard pointer</source>
      <translation>Puntatore da tastiera</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
      <source>Keywords</source>
      <translation>Parole chiave</translation>
    </message>
    <message>
      <source>Keywords of {weapon}</source>
      <translation>Parole chiave di {weapon}</translation>
    </message>
    <message>
      <source>Keywords, such as +1 DICE, ASSAULT</source>
      <translation>Parole chiave, come +1 DADO, ASSALTO</translation>
    </message>
    <message>
      <source>Keywords, with commas between</source>
      <translation>Parole chiave, separate da virgole</translation>
    </message>
    <message>
      <source>Kills</source>
      <translation>Uccisioni</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Kind of entry</source>
      <translation>Tipo di voce</translation>
    </message>
    <message>
      <source>Kind of table</source>
      <translation>Tipo di tavolo</translation>
    </message>
    <message>
      <source>Kit</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message>
      <source>Kit keywords</source>
      <translation>Parole chiave dell’equipaggiamento</translation>
    </message>
    <message>
      <source>Kit name</source>
      <translation>Nome dell’equipaggiamento</translation>
    </message>
    <message>
      <source>Kit used up</source>
      <translation>Equipaggiamento consumato</translation>
    </message>
    <message>
      <source>Kit, cost and arrival</source>
      <translation>Equipaggiamento, costo e arrivo</translation>
    </message>
    <message>
      <source>Knife</source>
      <translation>Coltello</translation>
    </message>
    <message>
      <source>Known: {weapons} of {carried} weapons, and {bases} of {count} bases.</source>
      <translation>Armi note: {weapons} su {carried}. Basette note: {bases} su {count}.</translation>
    </message>
    <message>
      <source>LEADER {name}</source>
      <translation>LEADER {name}</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Etichetta</translation>
    </message>
    <message>
      <source>Ladder or ramp</source>
      <translation>Scala o rampa</translation>
    </message>
    <message>
      <source>Landmark</source>
      <translation>Punto di riferimento</translation>
    </message>
    <message>
      <source>Lands in tick {tick}.</source>
      <translation>Arriva alla battuta {tick}.</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <source>Last cell</source>
      <translation>Ultima casella</translation>
    </message>
    <message>
      <source>Last time the party won {wins}: {verdict}.</source>
      <translation>Vittorie del gruppo la volta scorsa: {wins}; {verdict}.</translation>
    </message>
    <message>
      <source>Last time {side} won {wins}, and now {now}: {verdict}.</source>
      <translation>Vittorie di «{side}»: prima {wins}, ora {now}; {verdict}.</translation>
    </message>
    <message>
      <source>Late: place {place}</source>
      <translation>Dopo: posto n. {place}</translation>
    </message>
    <message>
      <source>Later in the order</source>
      <translation>Posticipa nell’ordine</translation>
    </message>
    <message>
      <source>Lay a bank card here, or a ruler above. Drag sideways until they match.</source>
      <translation>Appoggia qui una carta di credito, o sopra un righello. Trascina di lato finché combaciano.</translation>
    </message>
    <message>
      <source>Lay out a table for me</source>
      <translation>Genera un tavolo</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Livello</translation>
    </message>
    <message>
      <source>Layer {number}</source>
      <translation>Livello {number}</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Livelli</translation>
    </message>
    <message>
      <source>Laying out…</source>
      <translation>Preparazione del tavolo…</translation>
    </message>
    <message>
      <source>Lead rule: 1 PM for each 10 ahead</source>
      <translation>Vantaggio: 1 PM ogni 10 di scarto</translation>
    </message>
    <message>
      <source>Leads nowhere</source>
      <translation>Non porta altrove</translation>
    </message>
    <message>
      <source>Leave it</source>
      <translation>Lascia stare</translation>
    </message>
    <message>
      <source>Left and Right: a step. Up and Down: a whole {round}. Esc: back to the results.</source>
      <translation>← e →: un momento alla volta. ↑ e ↓: un {round} intero. Esc: torna ai risultati.</translation>
    </message>
    <message>
      <source>Left edge</source>
      <translation>Bordo sinistro</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Non importato</translation>
    </message>
    <message>
      <source>Left out: {what}</source>
      <translation>Non importato: {what}</translation>
    </message>
    <message>
      <source>Left to the GM ({count}): {names}.</source>
      <translation>Lasciate al Master ({count}): {names}.</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>Legenda</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Lunghezza</translation>
    </message>
    <message>
      <source>Length ## of a game</source>
      <translation>Durata</translation>
    </message>
    <message>
      <source>Length (m)</source>
      <translation>Lunghezza (m)</translation>
    </message>
    <message>
      <source>Length: {n:.1} {rounds} on average</source>
      <translation>Durata: in media {n:.1} {rounds}</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>Meno dettagli</translation>
    </message>
    <message>
      <source>Let {name} fire again</source>
      <translation>Riarma {name}</translation>
    </message>
    <message>
      <source>Letter</source>
      <translation>Letter</translation>
    </message>
    <message>
      <source>Letter size</source>
      <translation>Dimensione</translation>
    </message>
    <message>
      <source>Libraries</source>
      <translation>Librerie</translation>
    </message>
    <message>
      <source>Library</source>
      <translation>Libreria</translation>
    </message>
    <message>
      <source>Lift off the storeys above</source>
      <translation>Togli i piani superiori</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Linea</translation>
    </message>
    <message>
      <source>Line of fire</source>
      <translation>Linea di tiro</translation>
    </message>
    <message>
      <source>Lines only</source>
      <translation>Solo le linee</translation>
    </message>
    <message>
      <source>Lines stay off the grid near {places}: snapping them would change a route.</source>
      <translation>Vicino a {places} le linee restano fuori griglia: agganciarle cambierebbe un percorso.</translation>
    </message>
    <message>
      <source>Lintel</source>
      <translation>Architrave</translation>
    </message>
    <message>
      <source>Loading the pictures…</source>
      <translation>Caricamento delle immagini…</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>Locazione</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>Bloccato</translation>
    </message>
    <message>
      <source>Locked and trapped doors ({count}) open like any other. The note beside each describes it.</source>
      <translation>Le porte chiuse a chiave o con trappola ({count}) si aprono come le altre. La nota accanto a ciascuna la descrive.</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Registro</translation>
    </message>
    <message>
      <source>Log as Markdown…</source>
      <translation>Registro in Markdown…</translation>
    </message>
    <message>
      <source>Log as plain text…</source>
      <translation>Registro in testo semplice…</translation>
    </message>
    <message>
      <source>Longest lane</source>
      <translation>Tiro più lungo</translation>
    </message>
    <message>
      <source>Look about: {pm} PM</source>
      <translation>Guarda ai lati: {pm} PM</translation>
    </message>
    <message>
      <source>Look all round</source>
      <translation>Guarda tutt’intorno</translation>
    </message>
    <message>
      <source>Look and turn</source>
      <translation>Guarda e girati</translation>
    </message>
    <message>
      <source>Look right, ahead and left</source>
      <translation>Guarda a destra, avanti e a sinistra</translation>
    </message>
    <message>
      <source>Lower the layer</source>
      <translation>Abbassa il livello</translation>
    </message>
    <message>
      <source>Machine gun</source>
      <translation>Mitragliatrice</translation>
    </message>
    <message>
      <source>Main weapon</source>
      <translation>Arma principale</translation>
    </message>
    <message>
      <source>Make it a rule</source>
      <translation>Fanne una regola</translation>
    </message>
    <message>
      <source>Make the scenario match my mat</source>
      <translation>Adatta lo scenario al mio tappetino</translation>
    </message>
    <message>
      <source>Make this move yourself</source>
      <translation>Fai tu questa mossa</translation>
    </message>
    <message>
      <source>Make this the start</source>
      <translation>Usa come inizio</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Manuale</translation>
    </message>
    <message>
      <source>Maps, warbands, catalogues and cast lists</source>
      <translation>Mappe, bande, cataloghi ed elenchi di personaggi</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Marked by {rule}</source>
      <translation>Marcato da {rule}</translation>
    </message>
    <message>
      <source>Marker</source>
      <translation>Pennarello lavabile</translation>
    </message>
    <message>
      <source>Markers on the mat</source>
      <translation>Segnalini sul tappetino</translation>
    </message>
    <message>
      <source>Marks and reminders</source>
      <translation>Modelli marcati e promemoria</translation>
    </message>
    <message>
      <source>Mat</source>
      <translation>Tappetino</translation>
    </message>
    <message>
      <source>Match a ruler or a card</source>
      <translation>Regola con un righello o una tessera</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>MegaMat</source>
      <translation>MegaMat</translation>
    </message>
    <message>
      <source>Melee</source>
      <translation>Mischia</translation>
    </message>
    <message>
      <source>Melee {n:+}</source>
      <translation>Mischia {n:+}</translation>
    </message>
    <message>
      <source>Melee: {names}</source>
      <translation>Mischia: {names}</translation>
    </message>
    <message>
      <source>Metres a cell</source>
      <translation>Metri per casella</translation>
    </message>
    <message>
      <source>Middle</source>
      <translation>Centro</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>Mina</translation>
    </message>
    <message>
      <source>Mined</source>
      <translation>Minato</translation>
    </message>
    <message>
      <source>Mines</source>
      <translation>Mine</translation>
    </message>
    <message>
      <source>Miniatures</source>
      <translation>Miniature</translation>
    </message>
    <message>
      <source>Mirrored left to right</source>
      <translation>A specchio tra sinistra e destra</translation>
    </message>
    <message>
      <source>Mirrored top to bottom</source>
      <translation>A specchio tra alto e basso</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Manca il bersaglio</translation>
    </message>
    <message>
      <source>Missing numbers</source>
      <translation>Valori mancanti</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>Vari</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modello</translation>
    </message>
    <message>
      <source>Model keywords</source>
      <translation>Parole chiave del modello</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelli</translation>
    </message>
    <message>
      <source>Models of {side}</source>
      <translation>Modelli di {side}</translation>
    </message>
    <message>
      <source>Models see</source>
      <translation>Vista dei modelli</translation>
    </message>
    <message>
      <source>Models start where they stand, and are not deployed.</source>
      <translation>I modelli partono da dove si trovano, senza schieramento.</translation>
    </message>
    <message>
      <source>Models: {counts}.</source>
      <translation>Modelli: {counts}.</translation>
    </message>
    <message>
      <source>Modifier</source>
      <translation>Modificatore</translation>
    </message>
    <message>
      <source>MondoMat</source>
      <translation>MondoMat</translation>
    </message>
    <message>
      <source>Morale test: {side}</source>
      <translation>Test di Morale: {side}</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message>
      <source>More actions, and why not</source>
      <translation>Altre azioni, e perché non sono consentite</translation>
    </message>
    <message>
      <source>More tools</source>
      <translation>Altri strumenti</translation>
    </message>
    <message>
      <source>More: {what}</source>
      <translation>Più: {what}</translation>
    </message>
    <message>
      <source>Most games did not finish, so there is no telling who wins.</source>
      <translation>La maggior parte delle partite non è finita, quindi non si può dire chi vince.</translation>
    </message>
    <message>
      <source>Most models a side</source>
      <translation>Massimo di modelli</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Movimento</translation>
    </message>
    <message>
      <source>Move a figure</source>
      <translation>Muovi una miniatura</translation>
    </message>
    <message>
      <source>Move by whole cells</source>
      <translation>Muovi a caselle intere</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Sposta in basso</translation>
    </message>
    <message>
      <source>Move it to the backups</source>
      <translation>Spostalo nei backup</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>Sposta a sinistra</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>Sposta a destra</translation>
    </message>
    <message>
      <source>Move the scene earlier</source>
      <translation>Anticipa la scena</translation>
    </message>
    <message>
      <source>Move the scene later</source>
      <translation>Posticipa la scena</translation>
    </message>
    <message>
      <source>Move the selection here</source>
      <translation>Sposta qui la selezione</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Sposta in alto</translation>
    </message>
    <message>
      <source>Move {move}″ · Ranged {ranged:+} · Melee {melee:+} · Armour {armour}</source>
      <translation>Mov. {move}″ · Distanza {ranged:+} · Mischia {melee:+} · Armatura {armour}</translation>
    </message>
    <message>
      <source>Move {n}″</source>
      <translation>Movimento {n}″</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>Fatto</translation>
    </message>
    <message>
      <source>Moved ({key})</source>
      <translation>Fatto ({key})</translation>
    </message>
    <message>
      <source>Movement</source>
      <translation>Movimento</translation>
    </message>
    <message>
      <source>Moves and attacks</source>
      <translation>Movimenti e attacchi</translation>
    </message>
    <message>
      <source>Moves and rolls are written here, with their reasons.</source>
      <translation>Qui compaiono movimenti e tiri, con le loro spiegazioni.</translation>
    </message>
    <message>
      <source>Moves {why}.</source>
      <translation>Si muove {why}.</translation>
    </message>
    <message>
      <source>Mud</source>
      <translation>Fango</translation>
    </message>
    <message>
      <source>Musket</source>
      <translation>Moschetto</translation>
    </message>
    <message>
      <source>Must stand still</source>
      <translation>Deve restare sul posto</translation>
    </message>
    <message>
      <source>Myst</source>
      <translation>Myst</translation>
    </message>
    <message>
      <source>Myst Desktop did not close properly. There is unsaved work on {name} from {when}.</source>
      <translation>Myst Desktop non si è chiuso correttamente. C’è del lavoro non salvato su {name}: {when}.</translation>
    </message>
    <message>
      <source>Myst cast list</source>
      <translation>elenco di personaggi di Myst</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Name in the library</source>
      <translation>Nome nella libreria</translation>
    </message>
    <message>
      <source>Name of side {number}</source>
      <translation>Nome della fazione {number}</translation>
    </message>
    <message>
      <source>Name of the ability</source>
      <translation>Nome dell’abilità</translation>
    </message>
    <message>
      <source>Name of {layer}</source>
      <translation>Nome di {layer}</translation>
    </message>
    <message>
      <source>Name the cells</source>
      <translation>Mostra le coordinate</translation>
    </message>
    <message>
      <source>Name the top-left and bottom-right cells of a block that the photo shows.</source>
      <translation>Indica le caselle in alto a sinistra e in basso a destra di un blocco visibile nella foto.</translation>
    </message>
    <message>
      <source>Name: {storey}</source>
      <translation>Nome: {storey}</translation>
    </message>
    <message>
      <source>Needs {inches}″</source>
      <translation>Servono {inches}″</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>Nessuno</translation>
    </message>
    <message>
      <source>Neither the log nor the player screen will show it.</source>
      <translation>Non comparirà né nel registro né sullo schermo giocatori.</translation>
    </message>
    <message>
      <source>Net {net:+}: {count} dice, the {keep} highest</source>
      <translation>Netto {net:+}: {count} dadi, i {keep} più alti</translation>
    </message>
    <message>
      <source>Net {net:+}: {count} dice, the {keep} lowest</source>
      <translation>Netto {net:+}: {count} dadi, i {keep} più bassi</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Mai</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nuovo</translation>
    </message>
    <message>
      <source>New Myst scenarios will start with these settings.</source>
      <translation>I nuovi scenari di Myst partiranno con queste impostazioni.</translation>
    </message>
    <message>
      <source>New ability</source>
      <translation>Nuova abilità</translation>
    </message>
    <message>
      <source>New here? Draw, move and roll in two minutes.</source>
      <translation>Prima volta? Disegna, muovi e tira in due minuti.</translation>
    </message>
    <message>
      <source>New scenario</source>
      <translation>Nuovo scenario</translation>
    </message>
    <message>
      <source>New scenario…</source>
      <translation>Nuovo scenario…</translation>
    </message>
    <message>
      <source>New scene</source>
      <translation>Nuova scena</translation>
    </message>
    <message>
      <source>New scene…</source>
      <translation>Nuova scena…</translation>
    </message>
    <message>
      <source>NewRecruit or BattleScribe roster</source>
      <translation>lista di NewRecruit o BattleScribe</translation>
    </message>
    <message>
      <source>New…</source>
      <translation>Nuovo…</translation>
    </message>
    <message>
      <source>Next round. Red needs no roll; hatched amber shows the chance in %.</source>
      <translation>Al prossimo round. In rosso non serve un tiro; il tratteggio ambra dà la probabilità in %.</translation>
    </message>
    <message>
      <source>Next scene</source>
      <translation>Scena successiva</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <source>Next to activate: {side}</source>
      <translation>Prossima attivazione: {side}</translation>
    </message>
    <message>
      <source>Next turn. Red needs no roll; hatched amber shows the chance in %.</source>
      <translation>Al prossimo turno. In rosso non serve un tiro; il tratteggio ambra dà la probabilità in %.</translation>
    </message>
    <message>
      <source>Next: the model, the turn or the step</source>
      <translation>Avanti: il modello, il turno o la fase</translation>
    </message>
    <message>
      <source>Next: {name}.</source>
      <translation>Tocca a {name}.</translation>
    </message>
    <message>
      <source>Nib</source>
      <translation>Punta</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No action</source>
      <translation>Nessuna azione</translation>
    </message>
    <message>
      <source>No backup can be made in {folder}: {why}.</source>
      <translation>Impossibile creare un backup in {folder}: {why}.</translation>
    </message>
    <message>
      <source>No backup of {file} can be kept: {why}.</source>
      <translation>Impossibile conservare un backup di {file}: {why}.</translation>
    </message>
    <message>
      <source>No backups or crash recovery in {folder}: {why}. Save your work often.</source>
      <translation>Niente backup né recupero in {folder}: {why}. Salva spesso.</translation>
    </message>
    <message>
      <source>No change: {names}.</source>
      <translation>Nessuna modifica: {names}.</translation>
    </message>
    <message>
      <source>No clear lead so far: {scores}.</source>
      <translation>Finora nessun vantaggio netto: {scores}.</translation>
    </message>
    <message>
      <source>No condition</source>
      <translation>Nessuna condizione</translation>
    </message>
    <message>
      <source>No copy of {names}: its place is taken, or off the mat.</source>
      <translation>Nessuna copia di {names}: il suo posto è occupato o fuori dal tappetino.</translation>
    </message>
    <message>
      <source>No counters or conditions yet. Press K and click a figure, a template or the mat. Counters fall by one as each round ends.</source>
      <translation>Nessun contatore o condizione. Premi K e clicca una miniatura, un’area di effetto o il tappetino. I contatori calano di uno a fine round.</translation>
    </message>
    <message>
      <source>No counters or conditions yet. Press K and click a model, a template or the mat. Counters fall by one as each turn ends.</source>
      <translation>Nessun contatore o condizione. Premi K e clicca un modello, un’area di effetto o il tappetino. I contatori calano di uno a fine turno.</translation>
    </message>
    <message>
      <source>No door leads into the house from outside.</source>
      <translation>Nessuna porta conduce nella casa dall’esterno.</translation>
    </message>
    <message>
      <source>No effect</source>
      <translation>Nessun effetto</translation>
    </message>
    <message>
      <source>No enemy in sight within {inches}″.</source>
      <translation>Nessun nemico in vista entro {inches}″.</translation>
    </message>
    <message>
      <source>No enemy within {inches}″.</source>
      <translation>Nessun nemico entro {inches}″.</translation>
    </message>
    <message>
      <source>No game is under way: this is the prepared start.</source>
      <translation>Nessuna partita in corso: questa è la situazione iniziale.</translation>
    </message>
    <message>
      <source>No grid</source>
      <translation>Senza griglia</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Nessun limite</translation>
    </message>
    <message>
      <source>No model has a reminder for this.</source>
      <translation>Nessun modello ha un promemoria per questo.</translation>
    </message>
    <message>
      <source>No model is active.</source>
      <translation>Nessun modello è attivo.</translation>
    </message>
    <message>
      <source>No more</source>
      <translation>Basta così</translation>
    </message>
    <message>
      <source>No more shots</source>
      <translation>Basta sparare</translation>
    </message>
    <message>
      <source>No more than chance comes of {cause}.</source>
      <translation>Per ora {cause} non pesa più del caso.</translation>
    </message>
    <message>
      <source>No one spot engages them all.</source>
      <translation>Da nessun punto li ingaggia tutti.</translation>
    </message>
    <message>
      <source>No order</source>
      <translation>Nessuna consegna</translation>
    </message>
    <message>
      <source>No point {inches}″ from the target is in sight of it, so the shot misses.</source>
      <translation>Da nessun punto a {inches}″ si vede il bersaglio, quindi il colpo va a vuoto.</translation>
    </message>
    <message>
      <source>No roll</source>
      <translation>Senza tiro</translation>
    </message>
    <message>
      <source>No room beside the ground plan for: {names}. Pick another part for a second mat.</source>
      <translation>Non c’è posto accanto al piano terra per: {names}. Scegli un’altra parte per un secondo tappetino.</translation>
    </message>
    <message>
      <source>No room overhead: the ceiling is too low.</source>
      <translation>Manca spazio in altezza: il soffitto è troppo basso.</translation>
    </message>
    <message>
      <source>No room overhead: {piece}.</source>
      <translation>Manca spazio in altezza: {piece}.</translation>
    </message>
    <message>
      <source>No room: {name} stands there.</source>
      <translation>Non c’è posto: lì c’è {name}.</translation>
    </message>
    <message>
      <source>No room: {piece}.</source>
      <translation>Non c’è posto: {piece}.</translation>
    </message>
    <message>
      <source>No route within {most}″.</source>
      <translation>Nessun percorso entro {most}″.</translation>
    </message>
    <message>
      <source>No side has a move to make just now.</source>
      <translation>Al momento nessuna fazione deve muovere.</translation>
    </message>
    <message>
      <source>No snapping</source>
      <translation>Senza aggancio</translation>
    </message>
    <message>
      <source>No stairs take {name} there with {pm} PM.</source>
      <translation>{name} non ci arriva per le scale, nemmeno con {pm} PM.</translation>
    </message>
    <message>
      <source>No standing order has a plan to propose.</source>
      <translation>Nessuna consegna ha una mossa da proporre.</translation>
    </message>
    <message>
      <source>No way</source>
      <translation>Non arriva</translation>
    </message>
    <message>
      <source>No {marker} is placed: rules have placed {most} markers already.</source>
      <translation>Niente {marker}: le regole hanno già piazzato {most} segnalini.</translation>
    </message>
    <message>
      <source>No: stands still all round</source>
      <translation>No: resta sul posto tutto il round</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Nessuno</translation>
    </message>
    <message>
      <source>Nobody can reach the space of about {cells} cells at {place}.</source>
      <translation>Nessuno può raggiungere lo spazio di circa {cells} caselle in {place}.</translation>
    </message>
    <message>
      <source>Nobody can walk through the {count:door|doors} at {places}, even when open. Move or erase what is in the way.</source>
      <translation>Nessuno può attraversare {count:la porta|le porte} in {places}, nemmeno da {count:aperta|aperte}. Sposta o cancella ciò che ostruisce il passaggio.</translation>
    </message>
    <message>
      <source>Nobody is declaring at the moment.</source>
      <translation>Al momento nessuno sta dichiarando.</translation>
    </message>
    <message>
      <source>Nobody is hurt, and nothing is running.</source>
      <translation>Nessuno è ferito, e non c’è nulla in corso.</translation>
    </message>
    <message>
      <source>Nobody won: every game that finished was a draw.</source>
      <translation>Non ha vinto nessuno: tutte le partite concluse sono finite in pareggio.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>No</translation>
    </message>
    <message>
      <source>None of the party is in this scene.</source>
      <translation>Nessuno del gruppo è in questa scena.</translation>
    </message>
    <message>
      <source>Not allowed. Choose one to overrule:</source>
      <translation>Non consentite. Scegline una per consentirla comunque:</translation>
    </message>
    <message>
      <source>Not applied: {n} {n:rule|rules}</source>
      <translation>{n} {n:regola non applicata|regole non applicate}</translation>
    </message>
    <message>
      <source>Not at all</source>
      <translation>Non si sale</translation>
    </message>
    <message>
      <source>Not counted: {parts}</source>
      <translation>Non contati: {parts}</translation>
    </message>
    <message>
      <source>Not counted: {rule}</source>
      <translation>Non conteggiato: {rule}</translation>
    </message>
    <message>
      <source>Not held</source>
      <translation>Di nessuno</translation>
    </message>
    <message>
      <source>Not in the file, and left as they are: {names}.</source>
      <translation>Assenti dal file, senza modifiche: {names}.</translation>
    </message>
    <message>
      <source>Not in the party</source>
      <translation>Fuori dal gruppo</translation>
    </message>
    <message>
      <source>Not in the party, and so still in “{scene}”: {names}.</source>
      <translation>Chi non fa parte del gruppo resta in «{scene}»: {names}.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Non ora</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Niente</translation>
    </message>
    <message>
      <source>Nothing has just been refused.</source>
      <translation>Non è stato negato nulla.</translation>
    </message>
    <message>
      <source>Nothing here fits.</source>
      <translation>Nessuna voce adatta.</translation>
    </message>
    <message>
      <source>Nothing in the library matches.</source>
      <translation>Nessun risultato nella libreria.</translation>
    </message>
    <message>
      <source>Nothing is left to do in this round.</source>
      <translation>In questo round non resta nulla da fare.</translation>
    </message>
    <message>
      <source>Nothing is lost: what lies beyond a new edge stays on the table.</source>
      <translation>Non si perde nulla: ciò che è oltre il nuovo bordo resta sul tavolo.</translation>
    </message>
    <message>
      <source>Nothing is wrong.</source>
      <translation>Tutto a posto.</translation>
    </message>
    <message>
      <source>Nothing left to burn</source>
      <translation>Più niente da bruciare</translation>
    </message>
    <message>
      <source>Nothing more to do</source>
      <translation>Nient’altro da fare</translation>
    </message>
    <message>
      <source>Nothing more would help.</source>
      <translation>Nient’altro servirebbe.</translation>
    </message>
    <message>
      <source>Nothing scores points here, so only a rout wins.</source>
      <translation>Qui nulla dà punti, quindi si vince solo mettendo in rotta il nemico.</translation>
    </message>
    <message>
      <source>Now applied, as your library has them: {names}.</source>
      <translation>Ora applicate, come sono nella tua libreria: {names}.</translation>
    </message>
    <message>
      <source>Now drag {name} past the blue, and drop on a hatched cell. Hatched ground takes a roll, and you see the odds before you let go.</source>
      <translation>Ora trascina {name} oltre il blu e rilascia su una casella tratteggiata. Lì serve un tiro, e vedi le probabilità prima di rilasciare.</translation>
    </message>
    <message>
      <source>Now in play: {name}.</source>
      <translation>Entra in gioco il livello «{name}».</translation>
    </message>
    <message>
      <source>Numbers in these columns become secondary abilities, and text goes to the notes: {names}.</source>
      <translation>In queste colonne i numeri diventano abilità Secondarie e il testo va nelle note: {names}.</translation>
    </message>
    <message>
      <source>Objective</source>
      <translation>Obiettivo</translation>
    </message>
    <message>
      <source>Objective at {place}</source>
      <translation>Obiettivo in {place}</translation>
    </message>
    <message>
      <source>Objectives</source>
      <translation>Obiettivi</translation>
    </message>
    <message>
      <source>Objectives are placed after the zones</source>
      <translation>Gli obiettivi si piazzano dopo le zone</translation>
    </message>
    <message>
      <source>Objectives: {count}. Select a token, a zone or a piece to set what it scores.</source>
      <translation>Obiettivi: {count}. Seleziona un segnalino, una zona o un elemento per stabilire quanto vale.</translation>
    </message>
    <message>
      <source>Off the mat</source>
      <translation>Fuori dal tappetino</translation>
    </message>
    <message>
      <source>Off the mat.</source>
      <translation>Fuori dal tappetino.</translation>
    </message>
    <message>
      <source>Off-hand</source>
      <translation>Secondaria</translation>
    </message>
    <message>
      <source>Off-hand weapon</source>
      <translation>Arma secondaria</translation>
    </message>
    <message>
      <source>On a D6 of {n} or more</source>
      <translation>Con {n} o più sul D6</translation>
    </message>
    <message>
      <source>On a failure the warband flees.</source>
      <translation>Se fallisce, la banda fugge.</translation>
    </message>
    <message>
      <source>On a failure the warband is Shaken.</source>
      <translation>Se fallisce, la banda è Scossa.</translation>
    </message>
    <message>
      <source>On an enemy: engage; with Shift, shoot.</source>
      <translation>Su un nemico: ingaggia; con Maiusc, attacca a distanza.</translation>
    </message>
    <message>
      <source>On the mat</source>
      <translation>Sul tappetino</translation>
    </message>
    <message>
      <source>On the move</source>
      <translation>In movimento</translation>
    </message>
    <message>
      <source>On the real mat</source>
      <translation>Sul tappetino vero</translation>
    </message>
    <message>
      <source>On the table: {pieces}.</source>
      <translation>Sul tavolo: {pieces}.</translation>
    </message>
    <message>
      <source>On this grid it turns by {notch}° at a time.</source>
      <translation>Su questa griglia ruota di {notch}° alla volta.</translation>
    </message>
    <message>
      <source>On to {scene}</source>
      <translation>Verso «{scene}»</translation>
    </message>
    <message>
      <source>On to {scene}: {names}</source>
      <translation>Verso «{scene}»: {names}</translation>
    </message>
    <message>
      <source>On top, or else the most</source>
      <translation>Chi è sopra, o chi ha più modelli</translation>
    </message>
    <message>
      <source>One D6, halved and rounded up</source>
      <translation>Un D6, dimezzato per eccesso</translation>
    </message>
    <message>
      <source>One PM</source>
      <translation>Un PM</translation>
    </message>
    <message>
      <source>One Page Dungeon</source>
      <translation>One Page Dungeon</translation>
    </message>
    <message>
      <source>One cell for each of its squares</source>
      <translation>Una casella per ogni suo quadretto</translation>
    </message>
    <message>
      <source>One cell is now {metres} m. Distances follow; movement points do not.</source>
      <translation>Scala: una casella ora vale {metres} m. Le distanze si adeguano; i Punti Movimento no.</translation>
    </message>
    <message>
      <source>One die each: {sides:join=, then }</source>
      <translation>Un dado a testa: {sides:join=, poi }</translation>
    </message>
    <message>
      <source>One more turn</source>
      <translation>Un turno in più</translation>
    </message>
    <message>
      <source>One more turn on a {needed} or more</source>
      <translation>Un turno in più con {needed} o più</translation>
    </message>
    <message>
      <source>One more turn on a {needed}+.</source>
      <translation>Un turno in più con {needed}+.</translation>
    </message>
    <message>
      <source>One scenario and one picture at a time. Not used: {files}.</source>
      <translation>Uno scenario e un’immagine alla volta. File non usati: {files}.</translation>
    </message>
    <message>
      <source>One side alone</source>
      <translation>Una fazione da sola</translation>
    </message>
    <message>
      <source>One that did not finish</source>
      <translation>Una che non è finita</translation>
    </message>
    <message>
      <source>One tick</source>
      <translation>Una battuta</translation>
    </message>
    <message>
      <source>Only a GM can apply these, in whole or in part, so the games went without them. Objectives and sentences that a text only describes did count.</source>
      <translation>Può applicarle solo il Master, in tutto o in parte, quindi nelle partite non sono state usate. Gli obiettivi e le frasi che un testo si limita a descrivere hanno contato.</translation>
    </message>
    <message>
      <source>Only if</source>
      <translation>Solo se</translation>
    </message>
    <message>
      <source>Only the GM can answer this: {what}</source>
      <translation>Solo il Master può rispondere: {what}</translation>
    </message>
    <message>
      <source>Opacity</source>
      <translation>Opacità</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Aperta</translation>
    </message>
    <message>
      <source>Open a copy</source>
      <translation>Apri una copia</translation>
    </message>
    <message>
      <source>Open a copy of the backup</source>
      <translation>Apri una copia del backup</translation>
    </message>
    <message>
      <source>Open a scenario</source>
      <translation>Apri uno scenario</translation>
    </message>
    <message>
      <source>Open an example</source>
      <translation>Apri un esempio</translation>
    </message>
    <message>
      <source>Open doors</source>
      <translation>Porte aperte</translation>
    </message>
    <message>
      <source>Open ground between trenches</source>
      <translation>Campo aperto fra le trincee</translation>
    </message>
    <message>
      <source>Open portals are</source>
      <translation>I varchi aperti sono</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>Apri recenti</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Apertura</translation>
    </message>
    <message>
      <source>Opening (°)</source>
      <translation>Apertura (°)</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Apertura…</translation>
    </message>
    <message>
      <source>Opens the door</source>
      <translation>Apre la porta</translation>
    </message>
    <message>
      <source>Opens the door: you will be asked its price</source>
      <translation>Apre la porta: l’app ti chiederà quanto costa</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Apri…</translation>
    </message>
    <message>
      <source>Opposed</source>
      <translation>Contrapposto</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opzioni</translation>
    </message>
    <message>
      <source>Or deploy one of these first:</source>
      <translation>Oppure schiera prima uno di questi:</translation>
    </message>
    <message>
      <source>Or draw on the mat, or drop a map, a warband or a cast list on it.</source>
      <translation>Oppure disegna sul tappetino, o trascinaci una mappa, una banda o un elenco di personaggi.</translation>
    </message>
    <message>
      <source>Or drop it on an enemy</source>
      <translation>O portalo su un nemico</translation>
    </message>
    <message>
      <source>Or {reading}</source>
      <translation>Oppure {reading}</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>Arancione</translation>
    </message>
    <message>
      <source>Order only</source>
      <translation>Solo l’ordine</translation>
    </message>
    <message>
      <source>Order: {names}.</source>
      <translation>Ordine: {names}.</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Altro</translation>
    </message>
    <message>
      <source>Other abilities</source>
      <translation>Altre abilità</translation>
    </message>
    <message>
      <source>Other dice</source>
      <translation>Altri DADI</translation>
    </message>
    <message>
      <source>Other side first</source>
      <translation>Inizia l’altra fazione</translation>
    </message>
    <message>
      <source>Others next to the target may join in, for {pm} PM each.</source>
      <translation>Chi è accanto al bersaglio può unirsi, per {pm} PM a testa.</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>Altro…</translation>
    </message>
    <message>
      <source>Out of Action</source>
      <translation>Fuori Combattimento</translation>
    </message>
    <message>
      <source>Out of range: {inches}″, for a range of {range}″.</source>
      <translation>Fuori gittata: {inches}″, su una gittata di {range}″.</translation>
    </message>
    <message>
      <source>Out of reach: {inches}″ away.</source>
      <translation>Fuori portata: è a {inches}″.</translation>
    </message>
    <message>
      <source>Out of sight, behind {pieces}.</source>
      <translation>Non in vista, dietro: {pieces}.</translation>
    </message>
    <message>
      <source>Out of the fight</source>
      <translation>Fuori combattimento</translation>
    </message>
    <message>
      <source>Out of the fight. Drag it to carry it.</source>
      <translation>Fuori combattimento. Trascina la miniatura per trasportarla.</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Esito</translation>
    </message>
    <message>
      <source>Outside their zone: {names}.</source>
      <translation>Fuori dalla propria zona: {names}.</translation>
    </message>
    <message>
      <source>Oval's short side, mm</source>
      <translation>Lato corto dell’ovale, mm</translation>
    </message>
    <message>
      <source>Overrule: allow any place</source>
      <translation>Decido io: ovunque</translation>
    </message>
    <message>
      <source>Overrule: allow any target</source>
      <translation>Decido io: qualsiasi bersaglio</translation>
    </message>
    <message>
      <source>Overrule: allow it</source>
      <translation>Decido io: si può</translation>
    </message>
    <message>
      <source>Overrule: no hit</source>
      <translation>Decido io: nessun colpo</translation>
    </message>
    <message>
      <source>Overrule: the step lands</source>
      <translation>Decido io: il passo riesce</translation>
    </message>
    <message>
      <source>PDF documents</source>
      <translation>Documenti PDF</translation>
    </message>
    <message>
      <source>PDF…</source>
      <translation>PDF…</translation>
    </message>
    <message>
      <source>PM</source>
      <translation>PM</translation>
    </message>
    <message>
      <source>PM left</source>
      <translation>PM rimasti</translation>
    </message>
    <message>
      <source>PM to open a door</source>
      <translation>PM per aprire una porta</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>Andatura</translation>
    </message>
    <message>
      <source>Page Up, Page Down: storey.</source>
      <translation>Pag↑, Pag↓: cambia piano.</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pagine</translation>
    </message>
    <message>
      <source>Paint cells</source>
      <translation>Dipingi caselle</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>Sposta la vista</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Pannelli</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>Parte</translation>
    </message>
    <message>
      <source>Partly behind cover</source>
      <translation>Copertura parziale</translation>
    </message>
    <message>
      <source>Party</source>
      <translation>Gruppo</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Incolla</translation>
    </message>
    <message>
      <source>Pasting…</source>
      <translation>Incollo…</translation>
    </message>
    <message>
      <source>Pause {what}</source>
      <translation>Sospendi {what}</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Sospeso</translation>
    </message>
    <message>
      <source>Pen</source>
      <translation>Colore</translation>
    </message>
    <message>
      <source>Penalty on every roll</source>
      <translation>Penalità a ogni tiro</translation>
    </message>
    <message>
      <source>People in the way</source>
      <translation>Persone in mezzo</translation>
    </message>
    <message>
      <source>Photo of the real mat…</source>
      <translation>Foto del tappetino vero…</translation>
    </message>
    <message>
      <source>Pick a free cell next to it.</source>
      <translation>Scegli una casella libera adiacente.</translation>
    </message>
    <message>
      <source>Pick crossings further apart, and count the cells between.</source>
      <translation>Scegli incroci più lontani, e conta le caselle in mezzo.</translation>
    </message>
    <message>
      <source>Pick up</source>
      <translation>Raccogli</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Immagini</translation>
    </message>
    <message>
      <source>Picture…</source>
      <translation>Immagine…</translation>
    </message>
    <message>
      <source>Piece</source>
      <translation>Elemento</translation>
    </message>
    <message>
      <source>Pieces to use</source>
      <translation>Elementi da usare</translation>
    </message>
    <message>
      <source>Pin a note to the mat with the token tool (O). Players never see it.</source>
      <translation>Fissa una nota sul tappetino con Segnalino (O). I giocatori non la vedono mai.</translation>
    </message>
    <message>
      <source>Pistol</source>
      <translation>Pistola</translation>
    </message>
    <message>
      <source>Pixels a cell</source>
      <translation>Pixel per casella</translation>
    </message>
    <message>
      <source>Pixels an inch</source>
      <translation>Pixel per pollice</translation>
    </message>
    <message>
      <source>Place and size</source>
      <translation>Posizione e misure</translation>
    </message>
    <message>
      <source>Place at {place}
In play: {move}</source>
      <translation>Piazza in {place}
In gioco: {move}</translation>
    </message>
    <message>
      <source>Place with no rules</source>
      <translation>Piazza senza regole</translation>
    </message>
    <message>
      <source>Places and moves</source>
      <translation>Posizioni e movimenti</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Testo semplice</translation>
    </message>
    <message>
      <source>Plain vinyl</source>
      <translation>Vinile semplice</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Gioca</translation>
    </message>
    <message>
      <source>Play against the computer</source>
      <translation>Gioca contro il computer</translation>
    </message>
    <message>
      <source>Play against the computer…</source>
      <translation>Gioca contro il computer…</translation>
    </message>
    <message>
      <source>Play by the rules  (F5)</source>
      <translation>Gioca con le regole  (F5)</translation>
    </message>
    <message>
      <source>Play it as it is now</source>
      <translation>Giocalo com’è adesso</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Prosegui</translation>
    </message>
    <message>
      <source>Play one figure's PM</source>
      <translation>Gioca un PM di una miniatura</translation>
    </message>
    <message>
      <source>Play one tick</source>
      <translation>Gioca una battuta</translation>
    </message>
    <message>
      <source>Play {n} more games</source>
      <translation>Gioca altre {n} partite</translation>
    </message>
    <message>
      <source>Player screen</source>
      <translation>Schermo giocatori</translation>
    </message>
    <message>
      <source>Players roll</source>
      <translation>Tirano i giocatori</translation>
    </message>
    <message>
      <source>Playing that game again…</source>
      <translation>Ricostruzione della partita…</translation>
    </message>
    <message>
      <source>Playtest</source>
      <translation>Playtest</translation>
    </message>
    <message>
      <source>Playtest 1.6.3</source>
      <translation>Playtest 1.6.3</translation>
    </message>
    <message>
      <source>Playtest jumps: half Movement wide, 1″ up at most</source>
      <translation>Salti della 1.6.3: metà Movimento, al massimo 1″ in su</translation>
    </message>
    <message>
      <source>Playtest: {result}</source>
      <translation>Playtest: {result}</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punti</translation>
    </message>
    <message>
      <source>Points after each {round}, on average</source>
      <translation>Punti dopo ogni {round}, in media</translation>
    </message>
    <message>
      <source>Points and deeds</source>
      <translation>Punti e imprese</translation>
    </message>
    <message>
      <source>Points for kills</source>
      <translation>Punti per le uccisioni</translation>
    </message>
    <message>
      <source>Points for kills, and more for one enemy chosen in secret.</source>
      <translation>Punti per le uccisioni, e di più per un nemico scelto in segreto.</translation>
    </message>
    <message>
      <source>Points to add</source>
      <translation>Punti da aggiungere</translation>
    </message>
    <message>
      <source>Points: {scores}.</source>
      <translation>Punti: {scores}.</translation>
    </message>
    <message>
      <source>Polearm</source>
      <translation>Arma in asta</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Poligono</translation>
    </message>
    <message>
      <source>Polyline</source>
      <translation>Spezzata</translation>
    </message>
    <message>
      <source>Poor visibility</source>
      <translation>Scarsa visibilità</translation>
    </message>
    <message>
      <source>Portals that are not closed</source>
      <translation>Varchi non chiusi</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Ritratto</translation>
    </message>
    <message>
      <source>Post</source>
      <translation>Caposaldo</translation>
    </message>
    <message>
      <source>Pre-battle abilities</source>
      <translation>Abilità pre-battaglia</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Prepara</translation>
    </message>
    <message>
      <source>Preparing: figures move freely. Switch to Play to spend PM and roll.</source>
      <translation>Preparazione: movimento libero. Passa a Gioca per spendere PM e tirare.</translation>
    </message>
    <message>
      <source>Press M, or click this marker in the tool bar. Then drag anywhere on the mat to draw.</source>
      <translation>Premi M, o clicca questo pennarello nella barra. Poi trascina sul tappetino per disegnare.</translation>
    </message>
    <message>
      <source>Press N or click a waiting model, then click a place for each model in turn. Skipping leaves the rest where they were prepared.</source>
      <translation>Premi N o clicca un modello in attesa, poi clicca un punto per ogni modello, a turno. Saltando, gli altri restano dove sono stati preparati.</translation>
    </message>
    <message>
      <source>Press N, then click a place for each model. Drag one to shift it.</source>
      <translation>Premi N, poi clicca un punto per ogni modello. Trascinane uno per spostarlo.</translation>
    </message>
    <message>
      <source>Press O, choose the flag, and place the objectives.</source>
      <translation>Premi O, scegli la bandiera e piazza gli obiettivi.</translation>
    </message>
    <message>
      <source>Press V, or click this arrow in the tool bar. Then drag {name} to a blue cell. Each cell shows its price in movement points.</source>
      <translation>Premi V, o clicca questa freccia nella barra. Poi trascina {name} su una casella blu. Ogni casella mostra il costo in Punti Movimento (PM).</translation>
    </message>
    <message>
      <source>Press Z to draw a side's zone. A side with none may deploy anywhere.</source>
      <translation>Premi Z per disegnare la zona di una fazione. Chi non ne ha può schierarsi ovunque.</translation>
    </message>
    <message>
      <source>Press where it starts and drag to aim. Q and E turn. A again: the next shape.</source>
      <translation>Premi dove inizia e trascina per mirare. Q ed E ruotano. Ancora A: altra forma.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Anteprima</translation>
    </message>
    <message>
      <source>Previous scene</source>
      <translation>Scena precedente</translation>
    </message>
    <message>
      <source>Primary abilities</source>
      <translation>Abilità Primarie</translation>
    </message>
    <message>
      <source>Primary ability</source>
      <translation>Abilità Primaria</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Stampa</translation>
    </message>
    <message>
      <source>Print at 100%, not “fit to page”, and check the ruler at the foot of a page. Cut each tile along its left and top marks. Lay it over the spare strips of its neighbours, up to their right and bottom marks.</source>
      <translation>Stampa al 100%, senza «adatta alla pagina», e controlla il righello a piè di pagina. Taglia ogni foglio lungo i segni a sinistra e in alto. Sovrapponilo ai margini dei fogli vicini, fino ai loro segni a destra e in basso.</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Stampa…</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>Priorità</translation>
    </message>
    <message>
      <source>Priority is set by hand: {holder}.</source>
      <translation>Priorità assegnata a mano: {holder}.</translation>
    </message>
    <message>
      <source>Profile and weapons</source>
      <translation>Profilo e armi</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Avanzamento</translation>
    </message>
    <message>
      <source>Projector</source>
      <translation>Proiettore</translation>
    </message>
    <message>
      <source>Prompt for the GM's figures too</source>
      <translation>Chiedi i tiri anche per le miniature del Master</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Richieste</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Viola</translation>
    </message>
    <message>
      <source>Push on, for {pm} PM in all</source>
      <translation>Prosegui, per {pm} PM in tutto</translation>
    </message>
    <message>
      <source>Put a template on the mat first, up to 60 cells long.</source>
      <translation>Prima metti sul tappetino un’area di effetto, lunga al massimo 60 caselle.</translation>
    </message>
    <message>
      <source>Put back on the mat</source>
      <translation>Rimetti sul tappetino</translation>
    </message>
    <message>
      <source>Put down the miniatures that are listed beside the mat.</source>
      <translation>Piazza le miniature dell’elenco qui a fianco.</translation>
    </message>
    <message>
      <source>Put down the terrain and miniatures that are listed beside the mat.</source>
      <translation>Piazza gli elementi scenici e le miniature elencati accanto al tappetino.</translation>
    </message>
    <message>
      <source>Put on the mat</source>
      <translation>Metti sul tappetino</translation>
    </message>
    <message>
      <source>Put the note away</source>
      <translation>Chiudi la nota</translation>
    </message>
    <message>
      <source>Pylon</source>
      <translation>Pilone</translation>
    </message>
    <message>
      <source>Q, E, Shift+wheel</source>
      <translation>Q, E, Maiusc+rotella</translation>
    </message>
    <message>
      <source>Q, E: turn. Esc: cancel.</source>
      <translation>Q, E: ruota. Esc: annulla.</translation>
    </message>
    <message>
      <source>Quarry</source>
      <translation>Preda</translation>
    </message>
    <message>
      <source>Quick style: whole cells</source>
      <translation>Stile rapido: caselle intere</translation>
    </message>
    <message>
      <source>Quiet mode</source>
      <translation>Modalità senza regole</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <source>R: safe or shorter route. Drop on an enemy to charge.</source>
      <translation>R: percorso sicuro o più breve. Rilascia su un nemico per caricare.</translation>
    </message>
    <message>
      <source>R: {inches}″</source>
      <translation>R: {inches}″</translation>
    </message>
    <message>
      <source>R: {inches}″ with {ways}</source>
      <translation>R: {inches}″ con {ways}</translation>
    </message>
    <message>
      <source>REGENERATE: the blood on {name} falls from {was} to {now}.</source>
      <translation>REGENERATE: i segnalini sangue di {name} scendono da {was} a {now}.</translation>
    </message>
    <message>
      <source>RELOAD</source>
      <translation>RELOAD</translation>
    </message>
    <message>
      <source>RISKY</source>
      <translation>RISCHIOSA</translation>
    </message>
    <message>
      <source>RISKY: {rolls} · {chance:%}</source>
      <translation>RISCHIOSA: {rolls} · {chance:%}</translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>Raggio</translation>
    </message>
    <message>
      <source>Radius (m)</source>
      <translation>Raggio (m)</translation>
    </message>
    <message>
      <source>Radius or length</source>
      <translation>Raggio o lunghezza</translation>
    </message>
    <message>
      <source>Raise the layer</source>
      <translation>Alza il livello</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Gittata</translation>
    </message>
    <message>
      <source>Range ({metres} m)</source>
      <translation>Distanza ({metres} m)</translation>
    </message>
    <message>
      <source>Range of {weapon}</source>
      <translation>Gittata di {weapon}</translation>
    </message>
    <message>
      <source>Range up to</source>
      <translation>Gittata fino a</translation>
    </message>
    <message>
      <source>Range {metres} m</source>
      <translation>Gittata {metres} m</translation>
    </message>
    <message>
      <source>Range; 0 for a melee weapon</source>
      <translation>Gittata; 0 per un’arma da mischia</translation>
    </message>
    <message>
      <source>Ranged</source>
      <translation>A distanza</translation>
    </message>
    <message>
      <source>Ranged {n:+}</source>
      <translation>A distanza {n:+}</translation>
    </message>
    <message>
      <source>Reach</source>
      <translation>Reach</translation>
    </message>
    <message>
      <source>Reach a place</source>
      <translation>Raggiungere un luogo</translation>
    </message>
    <message>
      <source>Reach and templates only</source>
      <translation>Solo movimento e aree</translation>
    </message>
    <message>
      <source>Reach of the {weapon}</source>
      <translation>Reach ({weapon})</translation>
    </message>
    <message>
      <source>Reach {reach:+}</source>
      <translation>Reach {reach:+}</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Letto dal file</translation>
    </message>
    <message>
      <source>Read as {reading}</source>
      <translation>Letto come {reading}</translation>
    </message>
    <message>
      <source>Read from the bottom</source>
      <translation>Si legge dal basso</translation>
    </message>
    <message>
      <source>Read from the left</source>
      <translation>Si legge da sinistra</translation>
    </message>
    <message>
      <source>Read from the right</source>
      <translation>Si legge da destra</translation>
    </message>
    <message>
      <source>Read from the top</source>
      <translation>Si legge dall’alto</translation>
    </message>
    <message>
      <source>Real dice</source>
      <translation>Dadi veri</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Recenti</translation>
    </message>
    <message>
      <source>Recover it</source>
      <translation>Recuperalo</translation>
    </message>
    <message>
      <source>Rectangle</source>
      <translation>Rettangolo</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rosso</translation>
    </message>
    <message>
      <source>Red, purple and yellow stain if left on. Wash them off after the game.</source>
      <translation>Rosso, viola e giallo macchiano se restano a lungo. Lavali via dopo la partita.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Ripeti</translation>
    </message>
    <message>
      <source>Rehearse with stand-ins</source>
      <translation>Prova generale con le controfigure</translation>
    </message>
    <message>
      <source>Reinforcements</source>
      <translation>Rinforzi</translation>
    </message>
    <message>
      <source>Reinforcements for {side}: {name}</source>
      <translation>Rinforzi per {side}: {name}</translation>
    </message>
    <message>
      <source>Reinforcements in a round</source>
      <translation>Rinforzi a un dato round</translation>
    </message>
    <message>
      <source>Remember for {name}: {words}</source>
      <translation>Promemoria per {name}: {words}</translation>
    </message>
    <message>
      <source>Remember {rule}.</source>
      <translation>Ricorda {rule}.</translation>
    </message>
    <message>
      <source>Reminder text</source>
      <translation>Testo del promemoria</translation>
    </message>
    <message>
      <source>Reminders</source>
      <translation>Promemoria</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message>
      <source>Remove from the library</source>
      <translation>Rimuovi dalla libreria</translation>
    </message>
    <message>
      <source>Remove side {number}</source>
      <translation>Rimuovi la fazione {number}</translation>
    </message>
    <message>
      <source>Remove the armour</source>
      <translation>Rimuovi l’armatura</translation>
    </message>
    <message>
      <source>Remove the band</source>
      <translation>Rimuovi la fascia</translation>
    </message>
    <message>
      <source>Remove the limit</source>
      <translation>Rimuovi la soglia</translation>
    </message>
    <message>
      <source>Remove the picture</source>
      <translation>Rimuovi l’immagine</translation>
    </message>
    <message>
      <source>Remove the sentence</source>
      <translation>Rimuovi la frase</translation>
    </message>
    <message>
      <source>Remove the spell</source>
      <translation>Rimuovi l’incantesimo</translation>
    </message>
    <message>
      <source>Remove the weapon</source>
      <translation>Rimuovi l’arma</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Rimuovi {name}</translation>
    </message>
    <message>
      <source>Remove {name} from the library? Undo cannot bring it back.</source>
      <translation>Rimuovere «{name}» dalla libreria? Non si può annullare.</translation>
    </message>
    <message>
      <source>Remove {what}</source>
      <translation>Rimuovi {what}</translation>
    </message>
    <message>
      <source>Remove: {storey}</source>
      <translation>Rimuovi: {storey}</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Rinomina</translation>
    </message>
    <message>
      <source>Rename the scene</source>
      <translation>Rinomina la scena</translation>
    </message>
    <message>
      <source>Rename the scene…</source>
      <translation>Rinomina la scena…</translation>
    </message>
    <message>
      <source>Repeatable</source>
      <translation>Ripetibile</translation>
    </message>
    <message>
      <source>Repeated names are numbered: {names}.</source>
      <translation>I nomi ripetuti vengono numerati: {names}.</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>Sostituiscilo</translation>
    </message>
    <message>
      <source>Reset the layout</source>
      <translation>Ripristina i pannelli</translation>
    </message>
    <message>
      <source>Rest and heal…</source>
      <translation>Riposo e cure…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Risultato</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Risultati</translation>
    </message>
    <message>
      <source>Resume {what}</source>
      <translation>Riprendi {what}</translation>
    </message>
    <message>
      <source>Retreat</source>
      <translation>Ritirata</translation>
    </message>
    <message>
      <source>Retreat without moving</source>
      <translation>Ritirata senza muoversi</translation>
    </message>
    <message>
      <source>Retreat {inches}″ to {place}</source>
      <translation>Ritirata di {inches}″ in {place}</translation>
    </message>
    <message>
      <source>Reveal</source>
      <translation>Rivela</translation>
    </message>
    <message>
      <source>Reveal everything</source>
      <translation>Rivela tutto</translation>
    </message>
    <message>
      <source>Reveal or cover</source>
      <translation>Rivela o copri</translation>
    </message>
    <message>
      <source>Revision {new} replaces {old}</source>
      <translation>La revisione {new} sostituisce la {old}</translation>
    </message>
    <message>
      <source>Revision {revision}, {n} {n:entry|entries}</source>
      <translation>Revisione {revision}, {n} {n:voce|voci}</translation>
    </message>
    <message>
      <source>Right edge</source>
      <translation>Bordo destro</translation>
    </message>
    <message>
      <source>Right-, middle- or Space-drag; two fingers</source>
      <translation>Tasto destro, centrale o Spazio; due dita</translation>
    </message>
    <message>
      <source>Roll</source>
      <translation>Tiro</translation>
    </message>
    <message>
      <source>Roll and play</source>
      <translation>Tira e gioca</translation>
    </message>
    <message>
      <source>Roll for the order</source>
      <translation>Tiro per l’ordine</translation>
    </message>
    <message>
      <source>Roll the dice</source>
      <translation>Tira i dadi</translation>
    </message>
    <message>
      <source>Roll the order</source>
      <translation>Tira per l’ordine</translation>
    </message>
    <message>
      <source>Roll the order for NPCs</source>
      <translation>Tira tu per l’ordine dei PNG</translation>
    </message>
    <message>
      <source>Roll the order for everyone</source>
      <translation>Tira tu per l’ordine di tutti</translation>
    </message>
    <message>
      <source>Roll the order, and wait</source>
      <translation>Tira per l’ordine e aspetta</translation>
    </message>
    <message>
      <source>Roll {count}d{sides}</source>
      <translation>Tira {count}d{sides}</translation>
    </message>
    <message>
      <source>Roll, or accept</source>
      <translation>Tira, o accetta</translation>
    </message>
    <message>
      <source>Roll-off {purpose}</source>
      <translation>Spareggio {purpose}</translation>
    </message>
    <message>
      <source>Rolled for you</source>
      <translation>Tirato dall’app</translation>
    </message>
    <message>
      <source>Rolls</source>
      <translation>Tiri</translation>
    </message>
    <message>
      <source>Rolls: {rolls}</source>
      <translation>Tiri: {rolls}</translation>
    </message>
    <message>
      <source>Room</source>
      <translation>Stanza</translation>
    </message>
    <message>
      <source>Room or brush</source>
      <translation>Stanza o pennello</translation>
    </message>
    <message>
      <source>Round and many-sided rooms ({count}) follow their squares, as the file's own cells do.</source>
      <translation>Le stanze rotonde o poligonali ({count}) seguono i quadretti, come nella griglia del file.</translation>
    </message>
    <message>
      <source>Round base</source>
      <translation>Basetta tonda</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message>
      <source>Round {round}, free order: drag anyone.</source>
      <translation>Round {round}, ordine libero: muovi chi vuoi.</translation>
    </message>
    <message>
      <source>Round {round}, {count} {count:figure|figures}</source>
      <translation>Round {round}, {count} {count:miniatura|miniature}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Round {round}.</translation>
    </message>
    <message>
      <source>Round {round}: drag a figure to give it a plan.</source>
      <translation>Round {round}: trascina una miniatura per decidere la sua mossa.</translation>
    </message>
    <message>
      <source>Round {round}: everyone is in melee.</source>
      <translation>Round {round}: sono tutti in mischia.</translation>
    </message>
    <message>
      <source>Round {round}: give the plans, then press N.</source>
      <translation>Round {round}: decidi le mosse, poi premi N.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Round</translation>
    </message>
    <message>
      <source>Rounds left</source>
      <translation>Round rimasti</translation>
    </message>
    <message>
      <source>Rounds that pass</source>
      <translation>Round che passano</translation>
    </message>
    <message>
      <source>Rounds to reload</source>
      <translation>Round di ricarica</translation>
    </message>
    <message>
      <source>Row {row}, which names no character.</source>
      <translation>La riga {row}, che non nomina un personaggio.</translation>
    </message>
    <message>
      <source>Row {row}, {name}: {column} is “{written}”, and must be a number from {low} to {high}.</source>
      <translation>Riga {row}, {name}: {column} è «{written}», e deve essere un numero da {low} a {high}.</translation>
    </message>
    <message>
      <source>Row {row}, {name}: {column} is “{written}”, and must be a whole number from {low} to {high}.</source>
      <translation>Riga {row}, {name}: {column} è «{written}», ma deve essere un intero da {low} a {high}.</translation>
    </message>
    <message>
      <source>Row {row}, {name}: {column} is “{written}”, and must be written like #2f6fb5.</source>
      <translation>Riga {row}, {name}: {column} è «{written}», e va scritto come #2f6fb5.</translation>
    </message>
    <message>
      <source>Row {row}, {name}: {column} is “{written}”, but an earlier column gives {value} for it.</source>
      <translation>Riga {row}, {name}: {column} è «{written}», ma una colonna precedente dà già {value}.</translation>
    </message>
    <message>
      <source>Row {row}, {name}: {column} is “{written}”, which is not in a form that the manual lists, or describes something left blank.</source>
      <translation>Riga {row}, {name}: {column} è «{written}», che non è in una forma indicata nel manuale, o descrive qualcosa lasciato vuoto.</translation>
    </message>
    <message>
      <source>Row {row}: “{written}”, whose column has no header.</source>
      <translation>Riga {row}: «{written}», la cui colonna non ha intestazione.</translation>
    </message>
    <message>
      <source>Rub a hatch in the floor. The eraser closes it again.</source>
      <translation>Strofina per aprire una botola nel pavimento. La gomma la richiude.</translation>
    </message>
    <message>
      <source>Rub to wipe ink. With Shift, rub a hatch in the floor. C again: next size.</source>
      <translation>Strofina per cancellare l’inchiostro. Con Maiusc apri una botola. Ancora C: misura successiva.</translation>
    </message>
    <message>
      <source>Rub to wipe just the ink under the cloth. Terrain stays. C again: next size.</source>
      <translation>Strofina per cancellare solo l’inchiostro sotto il panno. Il terreno resta. Ancora C: altra misura.</translation>
    </message>
    <message>
      <source>Ruin, house or bridge</source>
      <translation>Rovina, casa o ponte</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regola</translation>
    </message>
    <message>
      <source>Rule a hit</source>
      <translation>Assegna un colpo</translation>
    </message>
    <message>
      <source>Rule it a failure</source>
      <translation>Decido io: fallimento</translation>
    </message>
    <message>
      <source>Rule it a success</source>
      <translation>Decido io: successo</translation>
    </message>
    <message>
      <source>Rule it free</source>
      <translation>Disingaggia</translation>
    </message>
    <message>
      <source>Rule it out of the melee</source>
      <translation>Togli dalla mischia</translation>
    </message>
    <message>
      <source>Rule on the result</source>
      <translation>Decidi l’esito</translation>
    </message>
    <message>
      <source>Rule: failure</source>
      <translation>Decido io: fallimento</translation>
    </message>
    <message>
      <source>Rule: success</source>
      <translation>Decido io: successo</translation>
    </message>
    <message>
      <source>Ruler</source>
      <translation>Righello</translation>
    </message>
    <message>
      <source>Rules of the scene</source>
      <translation>Regole della scena</translation>
    </message>
    <message>
      <source>Rulings and the table for shots</source>
      <translation>Regole e tabella degli attacchi a distanza</translation>
    </message>
    <message>
      <source>Run to {place}</source>
      <translation>Corri in {place}</translation>
    </message>
    <message>
      <source>Running here: {counters}</source>
      <translation>In corso qui: {counters}</translation>
    </message>
    <message>
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>SKIRMISHER: {name} may move D3″ first</source>
      <translation>SKIRMISHER: {name} può prima muovere di D3″</translation>
    </message>
    <message>
      <source>Sabotage</source>
      <translation>Sabotaggio</translation>
    </message>
    <message>
      <source>Safe centre</source>
      <translation>Centro al riparo</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Salva</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Salva con nome</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>Salva con nome…</translation>
    </message>
    <message>
      <source>Save mine as a copy…</source>
      <translation>Salva il mio come copia…</translation>
    </message>
    <message>
      <source>Save somewhere else…</source>
      <translation>Salva altrove…</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>Salvare le modifiche a {name}?</translation>
    </message>
    <message>
      <source>Save the scene alone</source>
      <translation>Salva solo questa scena</translation>
    </message>
    <message>
      <source>Save the scene alone…</source>
      <translation>Salva solo questa scena…</translation>
    </message>
    <message>
      <source>Saved from the fire</source>
      <translation>Salvato dalle fiamme</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Salvato.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Salvataggio…</translation>
    </message>
    <message>
      <source>Say how much heals, and how long it takes</source>
      <translation>Indica quanto si guarisce, e in quanto tempo</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>Scala</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>Scenario</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Scenari</translation>
    </message>
    <message>
      <source>Scenarios and maps</source>
      <translation>Scenari e mappe</translation>
    </message>
    <message>
      <source>Scenarios, maps and rosters</source>
      <translation>Scenari, mappe e liste</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>Scena</translation>
    </message>
    <message>
      <source>Scene {number}</source>
      <translation>Scena {number}</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>Scene</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <translation>Segnapunti</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Dà punti</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Punteggio</translation>
    </message>
    <message>
      <source>Scoring and rules</source>
      <translation>Punteggio e regole</translation>
    </message>
    <message>
      <source>Screen</source>
      <translation>Schermo</translation>
    </message>
    <message>
      <source>Screens</source>
      <translation>Ostruita</translation>
    </message>
    <message>
      <source>Sea green</source>
      <translation>Verde mare</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Cerca</translation>
    </message>
    <message>
      <source>Search the library</source>
      <translation>Cerca nella libreria</translation>
    </message>
    <message>
      <source>Search the library to find a catalogue's units, weapons and abilities.</source>
      <translation>Cerca nella libreria per trovare unità, armi e abilità del catalogo.</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>Cerca nel manuale</translation>
    </message>
    <message>
      <source>Second floor</source>
      <translation>Secondo piano</translation>
    </message>
    <message>
      <source>Secondary abilities</source>
      <translation>Abilità Secondarie</translation>
    </message>
    <message>
      <source>Secondary ability</source>
      <translation>Abilità Secondaria</translation>
    </message>
    <message>
      <source>Secret</source>
      <translation>Segreta</translation>
    </message>
    <message>
      <source>Secret choices</source>
      <translation>Scelte segrete</translation>
    </message>
    <message>
      <source>See how it will play</source>
      <translation>Guarda come si giocherà</translation>
    </message>
    <message>
      <source>Seen from</source>
      <translation>Visto da</translation>
    </message>
    <message>
      <source>Select a model to see its profile and correct its state.</source>
      <translation>Seleziona un modello per vederne il profilo e correggerne lo stato.</translation>
    </message>
    <message>
      <source>Select above and below too</source>
      <translation>Seleziona anche sopra e sotto</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Seleziona tutto</translation>
    </message>
    <message>
      <source>Select and move</source>
      <translation>Seleziona e muovi</translation>
    </message>
    <message>
      <source>Select figures, terrain or a template on the mat, and keep them here.</source>
      <translation>Seleziona miniature, terreno o un’area di effetto sul tappetino e salvali qui.</translation>
    </message>
    <message>
      <source>Select something on the mat to edit it. Shift+click or a band selects several.</source>
      <translation>Seleziona qualcosa sul tappetino per modificarlo. Per più oggetti, Maiusc+clic o un riquadro.</translation>
    </message>
    <message>
      <source>Select the figures that come later, and then add this trigger.</source>
      <translation>Seleziona le miniature che arrivano dopo, poi aggiungi questo innesco.</translation>
    </message>
    <message>
      <source>Select the party</source>
      <translation>Seleziona il gruppo</translation>
    </message>
    <message>
      <source>Select {name}</source>
      <translation>Seleziona {name}</translation>
    </message>
    <message>
      <source>Semi-automatic rifle</source>
      <translation>Fucile semiautomatico</translation>
    </message>
    <message>
      <source>Send a storey down</source>
      <translation>Porta giù di un piano</translation>
    </message>
    <message>
      <source>Send a storey up</source>
      <translation>Porta su di un piano</translation>
    </message>
    <message>
      <source>Set a goal</source>
      <translation>Scegli una missione</translation>
    </message>
    <message>
      <source>Set by hand</source>
      <translation>Impostati a mano</translation>
    </message>
    <message>
      <source>Set fire</source>
      <translation>Dai fuoco</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Preparativi</translation>
    </message>
    <message>
      <source>Set up a new battle</source>
      <translation>Prepara una nuova battaglia</translation>
    </message>
    <message>
      <source>Set up the player screen…</source>
      <translation>Imposta lo schermo giocatori…</translation>
    </message>
    <message>
      <source>Setting up</source>
      <translation>Preparativi</translation>
    </message>
    <message>
      <source>Shade the rock</source>
      <translation>Ombreggia la roccia</translation>
    </message>
    <message>
      <source>Shaken</source>
      <translation>Scossa</translation>
    </message>
    <message>
      <source>Shaken for a turn; flees the next time</source>
      <translation>Scossa per un turno; poi fugge</translation>
    </message>
    <message>
      <source>Shaken until it passes; never flees</source>
      <translation>Scossa finché non lo supera; non fugge mai</translation>
    </message>
    <message>
      <source>Shaken: a failure ends the activation.</source>
      <translation>Banda Scossa: se fallisce, l’attivazione finisce.</translation>
    </message>
    <message>
      <source>Shaken: {side}. Its models' rolls are all RISKY.</source>
      <translation>Banda Scossa: {side}. Ogni tiro dei suoi modelli è RISCHIOSO.</translation>
    </message>
    <message>
      <source>Shaken; tests again, and flees on a failure</source>
      <translation>Scossa; ripete il test e se fallisce fugge</translation>
    </message>
    <message>
      <source>Shapes</source>
      <translation>Forme</translation>
    </message>
    <message>
      <source>Shift everything</source>
      <translation>Sposta tutto</translation>
    </message>
    <message>
      <source>Shift+F9 goes back to the playtest.</source>
      <translation>Maiusc+F9 torna al playtest.</translation>
    </message>
    <message>
      <source>Shift+click</source>
      <translation>Maiusc+clic</translation>
    </message>
    <message>
      <source>Shift-drag</source>
      <translation>Maiusc+trascina</translation>
    </message>
    <message>
      <source>Shoot</source>
      <translation>Spara</translation>
    </message>
    <message>
      <source>Shoot ## a bow</source>
      <translation>Attacca a distanza</translation>
    </message>
    <message>
      <source>Shoot and keep away</source>
      <translation>Tira e resta a distanza</translation>
    </message>
    <message>
      <source>Shoot {name}: {pm} PM</source>
      <translation>Tira a {name}: {pm} PM</translation>
    </message>
    <message>
      <source>Shoot, {inches}″</source>
      <translation>Spara, {inches}″</translation>
    </message>
    <message>
      <source>Shoot: {pm} PM</source>
      <translation>A distanza: {pm} PM</translation>
    </message>
    <message>
      <source>Shoot: {weapon}</source>
      <translation>A distanza: {weapon}</translation>
    </message>
    <message>
      <source>Shot</source>
      <translation>A tiro</translation>
    </message>
    <message>
      <source>Shotgun</source>
      <translation>Fucile a pompa</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostra</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Mostrami</translation>
    </message>
    <message>
      <source>Show the active figure's reach</source>
      <translation>Mostra dove arriva la miniatura attiva</translation>
    </message>
    <message>
      <source>Show the player screen</source>
      <translation>Mostra lo schermo giocatori</translation>
    </message>
    <message>
      <source>Show the players this scene</source>
      <translation>Mostra questa scena ai giocatori</translation>
    </message>
    <message>
      <source>Show the scenes as pictures</source>
      <translation>Mostra le anteprime delle scene</translation>
    </message>
    <message>
      <source>Show the storey above</source>
      <translation>Mostra il piano sopra</translation>
    </message>
    <message>
      <source>Show the storey below</source>
      <translation>Mostra il piano sotto</translation>
    </message>
    <message>
      <source>Show the timeline</source>
      <translation>Mostra la sequenza</translation>
    </message>
    <message>
      <source>Show them this scene</source>
      <translation>Mostra questa scena</translation>
    </message>
    <message>
      <source>Show which miniatures to move</source>
      <translation>Mostra quali miniature spostare</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>Visibile</translation>
    </message>
    <message>
      <source>Shown beside rolls, not applied: {words}</source>
      <translation>Mostrate accanto ai tiri, non applicate: {words}</translation>
    </message>
    <message>
      <source>Shows</source>
      <translation>Mostra</translation>
    </message>
    <message>
      <source>Shut</source>
      <translation>Chiusa</translation>
    </message>
    <message>
      <source>Side</source>
      <translation>Fazione</translation>
    </message>
    <message>
      <source>Side panel</source>
      <translation>Pannello laterale</translation>
    </message>
    <message>
      <source>Side that scores</source>
      <translation>Fazione che fa punti</translation>
    </message>
    <message>
      <source>Side {number}</source>
      <translation>Fazione {number}</translation>
    </message>
    <message>
      <source>Sides</source>
      <translation>Fazioni</translation>
    </message>
    <message>
      <source>Sides…</source>
      <translation>Fazioni…</translation>
    </message>
    <message>
      <source>Sight</source>
      <translation>Visuale</translation>
    </message>
    <message>
      <source>Sill</source>
      <translation>Davanzale</translation>
    </message>
    <message>
      <source>Simulated game</source>
      <translation>Partita simulata</translation>
    </message>
    <message>
      <source>Sits this scene out</source>
      <translation>Salta questa scena</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Misure</translation>
    </message>
    <message>
      <source>Size ## of a figure</source>
      <translation>Taglia</translation>
    </message>
    <message>
      <source>Size (m)</source>
      <translation>Misura (m)</translation>
    </message>
    <message>
      <source>Size, grid and surface…</source>
      <translation>Misure, griglia e superficie…</translation>
    </message>
    <message>
      <source>Size, looks and more</source>
      <translation>Misure, aspetto e altro</translation>
    </message>
    <message>
      <source>Skip the tour</source>
      <translation>Salta la visita</translation>
    </message>
    <message>
      <source>Skip this attack</source>
      <translation>Salta questo attacco</translation>
    </message>
    <message>
      <source>Skip this step</source>
      <translation>Salta questa fase</translation>
    </message>
    <message>
      <source>Skip to turn 1</source>
      <translation>Salta al turno 1</translation>
    </message>
    <message>
      <source>Skirmish table</source>
      <translation>Tavolo da schermaglia</translation>
    </message>
    <message>
      <source>Small brush</source>
      <translation>Pennello piccolo</translation>
    </message>
    <message>
      <source>Small skirmish table</source>
      <translation>Tavolo da schermaglia piccolo</translation>
    </message>
    <message>
      <source>Snap even where routes change</source>
      <translation>Aggancia anche se cambia i percorsi</translation>
    </message>
    <message>
      <source>Snap to centres</source>
      <translation>Aggancia ai centri</translation>
    </message>
    <message>
      <source>Snap to corners</source>
      <translation>Aggancia agli angoli</translation>
    </message>
    <message>
      <source>Snapping</source>
      <translation>Aggancio</translation>
    </message>
    <message>
      <source>Snapping changes a route near {places}.</source>
      <translation>L’aggancio cambia un percorso vicino a {places}.</translation>
    </message>
    <message>
      <source>Sniper rifle</source>
      <translation>Fucile di precisione</translation>
    </message>
    <message>
      <source>So that hexes fall on hexes, the middle is taken to run through {cell}, {off} from the true one.</source>
      <translation>Perché gli esagoni cadano sugli esagoni, la mezzeria passa per {cell}, a {off} da quella vera.</translation>
    </message>
    <message>
      <source>Some of the party are in {scene}. Take them to another scene before you delete it.</source>
      <translation>Qualcuno del gruppo è in «{scene}». Portalo in un’altra scena prima di eliminarla.</translation>
    </message>
    <message>
      <source>Some pictures stay blank until the scenario is opened again.</source>
      <translation>Alcune immagini restano vuote finché lo scenario non viene riaperto.</translation>
    </message>
    <message>
      <source>Something else</source>
      <translation>Qualcos’altro</translation>
    </message>
    <message>
      <source>Something went wrong inside Myst Desktop. Your game is safe, and you can go on.
The details are in {file}</source>
      <translation>Qualcosa è andato storto in Myst Desktop. La partita è al sicuro e puoi continuare.
I dettagli sono in {file}</translation>
    </message>
    <message>
      <source>Special rules</source>
      <translation>Regole speciali</translation>
    </message>
    <message>
      <source>Spell</source>
      <translation>Incantesimo</translation>
    </message>
    <message>
      <source>Spell points left</source>
      <translation>Punti magia rimasti</translation>
    </message>
    <message>
      <source>Spells</source>
      <translation>Incantesimi</translation>
    </message>
    <message>
      <source>Spells. {lines:join=; }</source>
      <translation>Incantesimi. {lines:join=; }</translation>
    </message>
    <message>
      <source>Spend blessings ({held} held, {each:+} die each)</source>
      <translation>Spendi benedizioni ({held}; {each:+} DADO l’una)</translation>
    </message>
    <message>
      <source>Spend blood ({held} held, {each:+} die each)</source>
      <translation>Sangue da spendere (ne ha {held}; {each:+} DADO l’uno)</translation>
    </message>
    <message>
      <source>Spend infection ({held} held, {each:+} die each)</source>
      <translation>Spendi infezione ({held}; {each:+} DADO l’uno)</translation>
    </message>
    <message>
      <source>Sponge</source>
      <translation>Spugna</translation>
    </message>
    <message>
      <source>Sprint</source>
      <translation>Scatta</translation>
    </message>
    <message>
      <source>Sprint to {place}: {pm} PM</source>
      <translation>Scatto fino a {place}: {pm} PM</translation>
    </message>
    <message>
      <source>Sprinting</source>
      <translation>In scatto</translation>
    </message>
    <message>
      <source>Squares</source>
      <translation>Quadrati</translation>
    </message>
    <message>
      <source>Stairs and ways out ({count}) are drawn in ink, and cost nothing to cross.</source>
      <translation>Scale e uscite ({count}) sono solo disegnate: attraversarle non costa nulla.</translation>
    </message>
    <message>
      <source>Stand up</source>
      <translation>Rialzati</translation>
    </message>
    <message>
      <source>Stand-ins for a rehearsal: {names}</source>
      <translation>Controfigure per una prova generale: {names}</translation>
    </message>
    <message>
      <source>Stand-ins play the party as it is now.</source>
      <translation>Il gruppo gioca così com’è adesso, con delle controfigure.</translation>
    </message>
    <message>
      <source>Standing order</source>
      <translation>Consegna</translation>
    </message>
    <message>
      <source>Stands still all round</source>
      <translation>Resta sul posto</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Inizio</translation>
    </message>
    <message>
      <source>Start a round</source>
      <translation>Inizia un round</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <source>Start at the top-left corner of the cell named. A direction alone is one cell. At three dots, round the corner off or stop just short, so that a figure can slip by.</source>
      <translation>Parti dall’angolo in alto a sinistra della casella indicata. Una direzione da sola vale una casella. Ai tre puntini arrotonda l’angolo o fermati appena prima, così che una miniatura possa passare.</translation>
    </message>
    <message>
      <source>Start from a pattern</source>
      <translation>Parti da uno schema</translation>
    </message>
    <message>
      <source>Start of each turn</source>
      <translation>A inizio turno</translation>
    </message>
    <message>
      <source>Start of the turn</source>
      <translation>Inizio del turno</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>Schermata iniziale</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Resta dov’è</translation>
    </message>
    <message>
      <source>Stay Down</source>
      <translation>Resta a terra</translation>
    </message>
    <message>
      <source>Stay as they are</source>
      <translation>Resta così</translation>
    </message>
    <message>
      <source>Stay put</source>
      <translation>Resta dov’è</translation>
    </message>
    <message>
      <source>Stays behind</source>
      <translation>Resta indietro</translation>
    </message>
    <message>
      <source>Stays out</source>
      <translation>Resta fuori</translation>
    </message>
    <message>
      <source>Stays up</source>
      <translation>Resta in piedi</translation>
    </message>
    <message>
      <source>Steady again: {side}.</source>
      <translation>Banda non più Scossa: {side}.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Momento precedente</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Momento successivo</translation>
    </message>
    <message>
      <source>Step of the game</source>
      <translation>Momento della partita</translation>
    </message>
    <message>
      <source>Step to {place}</source>
      <translation>Vai in {place}</translation>
    </message>
    <message>
      <source>Step {n} of {count}</source>
      <translation>Istruzione {n} di {count}</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>{step} di {steps}</translation>
    </message>
    <message>
      <source>Step; step diagonally</source>
      <translation>Passo; passo in diagonale</translation>
    </message>
    <message>
      <source>Still being fought, in turn {turn}</source>
      <translation>Ancora in corso, al turno {turn}</translation>
    </message>
    <message>
      <source>Still in hand</source>
      <translation>Ancora in mano</translation>
    </message>
    <message>
      <source>Stop for now</source>
      <translation>Basta per ora</translation>
    </message>
    <message>
      <source>Stop here</source>
      <translation>Fermati qui</translation>
    </message>
    <message>
      <source>Stop here and plan again</source>
      <translation>Ferma qui e cambia la mossa</translation>
    </message>
    <message>
      <source>Stop here, with no Dash</source>
      <translation>Fermati qui, senza Scatto</translation>
    </message>
    <message>
      <source>Stop, so I can give it a plan</source>
      <translation>Ferma: decido la sua mossa</translation>
    </message>
    <message>
      <source>Stops it</source>
      <translation>Para</translation>
    </message>
    <message>
      <source>Stops the flight</source>
      <translation>Impedisce la fuga</translation>
    </message>
    <message>
      <source>Storey</source>
      <translation>Piano</translation>
    </message>
    <message>
      <source>Storeys</source>
      <translation>Piani</translation>
    </message>
    <message>
      <source>Storeys have the usual height, there are no roofs, and {margin} cells of open ground surround the house.</source>
      <translation>I piani hanno l’altezza consueta, non ci sono tetti e attorno alla casa restano {margin} caselle di terreno aperto.</translation>
    </message>
    <message>
      <source>Straight at the enemy</source>
      <translation>Dritto sul nemico</translation>
    </message>
    <message>
      <source>Straighten</source>
      <translation>Raddrizza</translation>
    </message>
    <message>
      <source>Straighten a photo of the mat</source>
      <translation>Raddrizza una foto del tappetino</translation>
    </message>
    <message>
      <source>Straightening…</source>
      <translation>Raddrizzamento…</translation>
    </message>
    <message>
      <source>Strike out {why}</source>
      <translation>Annulla {why}</translation>
    </message>
    <message>
      <source>Strongbox</source>
      <translation>Forziere</translation>
    </message>
    <message>
      <source>Stunned</source>
      <translation>Stordimento</translation>
    </message>
    <message>
      <source>Submachine gun</source>
      <translation>Mitra</translation>
    </message>
    <message>
      <source>Success</source>
      <translation>Successo</translation>
    </message>
    <message>
      <source>Such as FIRE or GAS</source>
      <translation>Per esempio FIRE o GAS</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>Superficie</translation>
    </message>
    <message>
      <source>Survival and kills</source>
      <translation>Sopravvivenza e uccisioni</translation>
    </message>
    <message>
      <source>Survives</source>
      <translation>Sopravvive</translation>
    </message>
    <message>
      <source>Swap the zones</source>
      <translation>Scambia le zone</translation>
    </message>
    <message>
      <source>Switch to Play first.</source>
      <translation>Prima passa a Gioca.</translation>
    </message>
    <message>
      <source>Sword</source>
      <translation>Spada</translation>
    </message>
    <message>
      <source>T&amp;able</source>
      <translation>Tav&amp;olo</translation>
    </message>
    <message>
      <source>TOUGH used</source>
      <translation>TOUGH usato</translation>
    </message>
    <message>
      <source>TOUGH: its first Out of Action becomes Down.</source>
      <translation>TOUGH: il suo primo Fuori Combattimento diventa Atterrato.</translation>
    </message>
    <message>
      <source>TOUGH: {name} is Down instead.</source>
      <translation>TOUGH: {name} è solo Atterrato.</translation>
    </message>
    <message>
      <source>Take a risk</source>
      <translation>Corri un rischio</translation>
    </message>
    <message>
      <source>Take off the mat</source>
      <translation>Togli dal tappetino</translation>
    </message>
    <message>
      <source>Take priority</source>
      <translation>Prendi la priorità</translation>
    </message>
    <message>
      <source>Take the marked place</source>
      <translation>Usa il punto segnato</translation>
    </message>
    <message>
      <source>Take the party here</source>
      <translation>Porta qui il gruppo</translation>
    </message>
    <message>
      <source>Take the party through</source>
      <translation>Fai uscire il gruppo da qui</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Inizia la visita guidata</translation>
    </message>
    <message>
      <source>Taken for melee weapons: {names}.</source>
      <translation>Lette come armi da mischia: {names}.</translation>
    </message>
    <message>
      <source>Taken for ranged weapons: {names}.</source>
      <translation>Lette come armi a distanza: {names}.</translation>
    </message>
    <message>
      <source>Takes a risky way ({chance:%} to pass) {why}.</source>
      <translation>Prende una via rischiosa ({chance:%} di riuscita) {why}.</translation>
    </message>
    <message>
      <source>Takes priority</source>
      <translation>Prende la priorità</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message>
      <source>Teach {n} {n:ability|abilities}…</source>
      <translation>Insegna {n} {n:abilità|abilità}…</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>Area di effetto</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>Aree di effetto</translation>
    </message>
    <message>
      <source>Templates at true size</source>
      <translation>Aree di effetto a grandezza reale</translation>
    </message>
    <message>
      <source>Templates to cut out</source>
      <translation>Aree di effetto da ritagliare</translation>
    </message>
    <message>
      <source>Terrain</source>
      <translation>Terreno</translation>
    </message>
    <message>
      <source>Terrain and objectives</source>
      <translation>Terreno e obiettivi</translation>
    </message>
    <message>
      <source>Terrain that you draw is listed here, with what it does. Try R, L or G.</source>
      <translation>Qui compare il terreno che disegni, con i suoi effetti. Prova R, L o G.</translation>
    </message>
    <message>
      <source>Terrain to put down</source>
      <translation>Elementi scenici da piazzare</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Testo</translation>
    </message>
    <message>
      <source>Text to write</source>
      <translation>Testo da scrivere</translation>
    </message>
    <message>
      <source>That action asks one question after another, and never ends.</source>
      <translation>Quell’azione fa una domanda dopo l’altra, e non finisce mai.</translation>
    </message>
    <message>
      <source>That costs {pm} PM, and {name} has {left} left.</source>
      <translation>Costa {pm} PM, e {name} ne ha {left}.</translation>
    </message>
    <message>
      <source>That figure is no longer on the mat.</source>
      <translation>Quella miniatura non è più sul tappetino.</translation>
    </message>
    <message>
      <source>That has not happened in any game.</source>
      <translation>Non è successo in nessuna partita.</translation>
    </message>
    <message>
      <source>That is enough to reach {place}.</source>
      <translation>Bastano per arrivare in {place}.</translation>
    </message>
    <message>
      <source>That is less than {least} from another storey: {name}.</source>
      <translation>È a meno di {least} da un altro piano: {name}.</translation>
    </message>
    <message>
      <source>That is more than {inches}″ away.</source>
      <translation>È a più di {inches}″.</translation>
    </message>
    <message>
      <source>That is no longer on the scoreboard.</source>
      <translation>Non è più sul segnapunti.</translation>
    </message>
    <message>
      <source>That is not an enemy on the table.</source>
      <translation>Non è un nemico sul tavolo.</translation>
    </message>
    <message>
      <source>That is not enough. The furthest free cell on the route is marked.</source>
      <translation>Non bastano. È segnata l’ultima casella libera del percorso.</translation>
    </message>
    <message>
      <source>That is not one of the choices.</source>
      <translation>Non è tra le opzioni.</translation>
    </message>
    <message>
      <source>That is off the mat.</source>
      <translation>È fuori dal tappetino.</translation>
    </message>
    <message>
      <source>That is under the lowest storey. Add a cellar first.</source>
      <translation>È sotto il piano più basso. Aggiungi prima una cantina.</translation>
    </message>
    <message>
      <source>That is within 1″ of {name}.</source>
      <translation>È entro 1″ da {name}.</translation>
    </message>
    <message>
      <source>That layer no longer exists.</source>
      <translation>Quel livello non esiste più.</translation>
    </message>
    <message>
      <source>That part of the set-up is over.</source>
      <translation>Quella fase dei preparativi è finita.</translation>
    </message>
    <message>
      <source>That place takes a roll to reach.</source>
      <translation>Per arrivare lì serve un tiro.</translation>
    </message>
    <message>
      <source>That point is under the base of {name}.</source>
      <translation>Quel punto è sotto la basetta di {name}.</translation>
    </message>
    <message>
      <source>That step also changed {scene}, where more has happened since. Undo there first.</source>
      <translation>Quell’operazione ha cambiato anche «{scene}», dove poi è successo altro. Annulla prima lì.</translation>
    </message>
    <message>
      <source>That step also changed {scene}. Bring that scene back first.</source>
      <translation>Quell’operazione ha cambiato anche «{scene}». Prima ripristina quella scena.</translation>
    </message>
    <message>
      <source>That step cannot be redone while {scene} is not as it was then.</source>
      <translation>Quell’operazione non si può ripetere finché «{scene}» non torna com’era allora.</translation>
    </message>
    <message>
      <source>That step has changed {scenes} too.</source>
      <translation>Quell’operazione ha cambiato anche: {scenes}.</translation>
    </message>
    <message>
      <source>That storey no longer exists.</source>
      <translation>Quel piano non esiste più.</translation>
    </message>
    <message>
      <source>That was not done, because the scenario could not be saved: {why}.</source>
      <translation>Non è stato fatto, perché lo scenario non si potrebbe più salvare: {why}.</translation>
    </message>
    <message>
      <source>That would be too large, or too far from the mat.</source>
      <translation>Sarebbe troppo grande, o troppo lontano dal tappetino.</translation>
    </message>
    <message>
      <source>The GM's word</source>
      <translation>Decisioni del Master</translation>
    </message>
    <message>
      <source>The GM, with secrets</source>
      <translation>Il Master, con i segreti</translation>
    </message>
    <message>
      <source>The action that was under way no longer fits the rules and was dropped. {why}</source>
      <translation>L’azione in corso non rispetta più le regole ed è stata annullata. {why}</translation>
    </message>
    <message>
      <source>The activation of {names} ends: {why}.</source>
      <translation>L’attivazione di {names} finisce: {why}.</translation>
    </message>
    <message>
      <source>The app proposes what follows, and you decide. Press Enter to accept.</source>
      <translation>L’app propone le conseguenze, e tu decidi. Premi Invio per accettare.</translation>
    </message>
    <message>
      <source>The app reads it as</source>
      <translation>L’app la legge così</translation>
    </message>
    <message>
      <source>The app rolls its dice</source>
      <translation>I suoi dadi li tira l’app</translation>
    </message>
    <message>
      <source>The attack</source>
      <translation>L’attacco</translation>
    </message>
    <message>
      <source>The attacker must burn three fuel dumps, and the defender save them.</source>
      <translation>L’attaccante deve bruciare tre depositi di carburante, il difensore salvarli.</translation>
    </message>
    <message>
      <source>The band adds</source>
      <translation>La fascia aggiunge</translation>
    </message>
    <message>
      <source>The base must be wholly inside its zone.</source>
      <translation>La basetta deve stare tutta nella sua zona.</translation>
    </message>
    <message>
      <source>The base would leave the table.</source>
      <translation>La basetta uscirebbe dal tavolo.</translation>
    </message>
    <message>
      <source>The battle ends after turn {turn}.</source>
      <translation>La battaglia finisce dopo il turno {turn}.</translation>
    </message>
    <message>
      <source>The battle ends with the turn in which the last dump burns.</source>
      <translation>La battaglia finisce col turno in cui brucia l’ultimo deposito.</translation>
    </message>
    <message>
      <source>The battle has not begun.</source>
      <translation>La battaglia non è iniziata.</translation>
    </message>
    <message>
      <source>The battle is over.</source>
      <translation>La battaglia è finita.</translation>
    </message>
    <message>
      <source>The best for {side}</source>
      <translation>La migliore per «{side}»</translation>
    </message>
    <message>
      <source>The best of {count} dice</source>
      <translation>Il migliore di {count} dadi</translation>
    </message>
    <message>
      <source>The blue grid should lie on the mat's. If not, drag a point or recount.</source>
      <translation>La griglia blu deve combaciare con quella del tappetino. Se no, trascina un punto o riconta.</translation>
    </message>
    <message>
      <source>The campaign's tables stay with the players.</source>
      <translation>Le tabelle della campagna restano ai giocatori.</translation>
    </message>
    <message>
      <source>The catalogue gives {name} with different numbers. Those in {book} are taken, as a guess.</source>
      <translation>Il catalogo riporta {name} con valori diversi. Si usano quelli di {book}, come stima.</translation>
    </message>
    <message>
      <source>The catalogue has nothing to add to these models.</source>
      <translation>Il catalogo non ha nulla da aggiungere a questi modelli.</translation>
    </message>
    <message>
      <source>The catalogue's files</source>
      <translation>I file del catalogo</translation>
    </message>
    <message>
      <source>The catalogue's folder</source>
      <translation>La cartella del catalogo</translation>
    </message>
    <message>
      <source>The centre is the middle half of the mat each way. Roofs and floors in a zone count as places to look from. Range is not counted.</source>
      <translation>Il centro è la metà centrale del tappetino nei due sensi. Si guarda anche dai tetti e dai piani di una zona. La gittata non conta.</translation>
    </message>
    <message>
      <source>The characters saw more ground while you prepared, and it is still free of fog. Table &gt; Cover everything hides it again.</source>
      <translation>Mentre preparavi, i personaggi hanno visto altro terreno, che è rimasto senza nebbia. Tavolo &gt; Copri tutto lo nasconde di nuovo.</translation>
    </message>
    <message>
      <source>The clipboard holds nothing that can go on the mat.</source>
      <translation>Negli appunti non c’è nulla che possa andare sul tappetino.</translation>
    </message>
    <message>
      <source>The computer cannot play this game.</source>
      <translation>Il computer non sa giocare a questo gioco.</translation>
    </message>
    <message>
      <source>The computer finds nothing to do for that side.</source>
      <translation>Il computer non trova nulla da fare per quella fazione.</translation>
    </message>
    <message>
      <source>The computer invents no numbers, and needs these: {gaps:join=; }.</source>
      <translation>Il computer non inventa numeri, e ne mancano alcuni {gaps:join=; }.</translation>
    </message>
    <message>
      <source>The computer is thinking…</source>
      <translation>Il computer sta pensando…</translation>
    </message>
    <message>
      <source>The computer plays</source>
      <translation>Il computer gioca con</translation>
    </message>
    <message>
      <source>The computer plays battles of up to {most} models, and this one has {count}.</source>
      <translation>Il computer gioca battaglie fino a {most} modelli, e questa ne ha {count}.</translation>
    </message>
    <message>
      <source>The computer plays less well than good players do. Take this as a guide.</source>
      <translation>Il computer gioca peggio di un buon giocatore. Prendila come un’indicazione.</translation>
    </message>
    <message>
      <source>The computer's dice</source>
      <translation>I dadi del computer</translation>
    </message>
    <message>
      <source>The conditions of “{rule}” do not allow that.</source>
      <translation>Le condizioni di «{rule}» non lo permettono.</translation>
    </message>
    <message>
      <source>The copy from the crash stays until there is another. Save your work often.</source>
      <translation>La copia precedente resta finché non ce n’è un’altra. Salva spesso.</translation>
    </message>
    <message>
      <source>The dice add up to {low} to {high}, and {number} is no total that they give. Type ={number} to use it anyway.</source>
      <translation>La somma dei dadi va da {low} a {high}, e {number} non è un totale possibile. Scrivi ={number} per usarlo comunque.</translation>
    </message>
    <message>
      <source>The difficulty is {needed}.</source>
      <translation>La Difficoltà è {needed}.</translation>
    </message>
    <message>
      <source>The door by {place} is shut.</source>
      <translation>La porta presso {place} è chiusa.</translation>
    </message>
    <message>
      <source>The drawing has grown into the place of: {names}. “Fit for me” lays it all out again.</source>
      <translation>Il disegno ha invaso il posto di: {names}. «Adatta in automatico» ridispone tutto.</translation>
    </message>
    <message>
      <source>The edition was changed.</source>
      <translation>L’edizione è cambiata.</translation>
    </message>
    <message>
      <source>The enemy</source>
      <translation>Il nemico</translation>
    </message>
    <message>
      <source>The evening</source>
      <translation>La serata</translation>
    </message>
    <message>
      <source>The far side: {inches}″</source>
      <translation>Il lato di arrivo: {inches}″</translation>
    </message>
    <message>
      <source>The fight</source>
      <translation>Il combattimento</translation>
    </message>
    <message>
      <source>The figures that were read</source>
      <translation>Le miniature lette</translation>
    </message>
    <message>
      <source>The file does not show which edition it was written for.</source>
      <translation>Dal file non si capisce per quale edizione sia stato scritto.</translation>
    </message>
    <message>
      <source>The file gives no base sizes, so each model has a 25 mm base. Import the community's catalogue files to get bases, weapons and rules by name.</source>
      <translation>Il file non indica le basette, quindi ogni modello ne ha una da 25 mm. Importa i file del catalogo della community per avere basette, armi e regole in base al nome.</translation>
    </message>
    <message>
      <source>The file gives no numbers for these weapons. Correct our guesses:</source>
      <translation>Il file non dà i valori di queste armi. Correggi le nostre stime:</translation>
    </message>
    <message>
      <source>The file has no walls on the map. Draw any that the rules should know.</source>
      <translation>Il file non ha muri sulla mappa. Disegna quelli che le regole devono conoscere.</translation>
    </message>
    <message>
      <source>The file holds no picture.</source>
      <translation>Il file non contiene immagini.</translation>
    </message>
    <message>
      <source>The first player</source>
      <translation>Il primo giocatore</translation>
    </message>
    <message>
      <source>The first side to hold all three posts at the end of a turn scores 2 VP.</source>
      <translation>La prima fazione che controlla tutti e tre i capisaldi alla fine di un turno ottiene 2 PV.</translation>
    </message>
    <message>
      <source>The freehand marks in {area}.</source>
      <translation>I segni a mano libera in {area}.</translation>
    </message>
    <message>
      <source>The goal is</source>
      <translation>La missione è</translation>
    </message>
    <message>
      <source>The goal is already settled, so there is nothing to play for.</source>
      <translation>La missione è già decisa: non c’è nulla per cui giocare.</translation>
    </message>
    <message>
      <source>The goal is lost.</source>
      <translation>La missione è fallita.</translation>
    </message>
    <message>
      <source>The goal is met.</source>
      <translation>La missione è compiuta.</translation>
    </message>
    <message>
      <source>The goal is open again.</source>
      <translation>La missione è di nuovo in corso.</translation>
    </message>
    <message>
      <source>The ground floor is the table itself, so it stays where it is.</source>
      <translation>Il piano terra è il suolo stesso, quindi resta dov’è.</translation>
    </message>
    <message>
      <source>The guide names your mat's cells, and the log the scenario's.</source>
      <translation>La guida usa le coordinate del tuo tappetino, il registro quelle dello scenario.</translation>
    </message>
    <message>
      <source>The height of a ladder or ramp is paid</source>
      <translation>L’altezza di scale e rampe si paga</translation>
    </message>
    <message>
      <source>The infection spreads</source>
      <translation>L’infezione si estende</translation>
    </message>
    <message>
      <source>The label is a condition</source>
      <translation>L’etichetta è una condizione</translation>
    </message>
    <message>
      <source>The larger warband</source>
      <translation>La banda più numerosa</translation>
    </message>
    <message>
      <source>The library has no terrain yet. Select a piece, and keep it there.</source>
      <translation>La libreria non ha ancora elementi scenici. Seleziona un elemento e salvalo lì.</translation>
    </message>
    <message>
      <source>The library was exported to {file}.</source>
      <translation>Libreria esportata in {file}.</translation>
    </message>
    <message>
      <source>The library was not changed: {why}.</source>
      <translation>La libreria non è stata modificata: {why}.</translation>
    </message>
    <message>
      <source>The lintel must start within the window's height of {height}.</source>
      <translation>L’architrave deve iniziare entro l’altezza della finestra, {height}.</translation>
    </message>
    <message>
      <source>The longest</source>
      <translation>La più lunga</translation>
    </message>
    <message>
      <source>The manual does not mention that.</source>
      <translation>Il manuale non ne parla.</translation>
    </message>
    <message>
      <source>The map goes in the top-left corner of the mat.</source>
      <translation>La mappa va nell’angolo in alto a sinistra del tappetino.</translation>
    </message>
    <message>
      <source>The mat</source>
      <translation>Il tappetino</translation>
    </message>
    <message>
      <source>The mat at one inch a cell</source>
      <translation>Il tappetino, un pollice per casella</translation>
    </message>
    <message>
      <source>The mat grows to {width} × {height} to hold it.</source>
      <translation>Il tappetino cresce a {width} × {height} per contenerla.</translation>
    </message>
    <message>
      <source>The mat has another size or grid now.</source>
      <translation>Ora il tappetino ha un’altra misura o un’altra griglia.</translation>
    </message>
    <message>
      <source>The mat has none yet.</source>
      <translation>Sul tappetino non ce ne sono ancora.</translation>
    </message>
    <message>
      <source>The mat is up to date. Now the miniatures.</source>
      <translation>Il tappetino è aggiornato. Ora le miniature.</translation>
    </message>
    <message>
      <source>The mat shows the rounds to each spot.</source>
      <translation>Il tappetino mostra quanti round servono per arrivare in ogni punto.</translation>
    </message>
    <message>
      <source>The mat shows the turns to each spot.</source>
      <translation>Il tappetino mostra quanti turni servono per arrivare in ogni punto.</translation>
    </message>
    <message>
      <source>The melee goes on.</source>
      <translation>La mischia continua.</translation>
    </message>
    <message>
      <source>The miniatures are moved</source>
      <translation>Le miniature sono a posto</translation>
    </message>
    <message>
      <source>The model has no such action.</source>
      <translation>Il modello non ha questa azione.</translation>
    </message>
    <message>
      <source>The models</source>
      <translation>I modelli</translation>
    </message>
    <message>
      <source>The most models</source>
      <translation>Chi ha più modelli</translation>
    </message>
    <message>
      <source>The near side: {inches}″</source>
      <translation>Il lato di partenza: {inches}″</translation>
    </message>
    <message>
      <source>The next activation belongs to {side}.</source>
      <translation>La prossima attivazione spetta a {side}.</translation>
    </message>
    <message>
      <source>The next to deploy is {side}.</source>
      <translation>Ora schiera: {side}.</translation>
    </message>
    <message>
      <source>The numbers are how often, in 100 games.</source>
      <translation>I numeri dicono quante volte, su 100 partite.</translation>
    </message>
    <message>
      <source>The numbers of these weapons are guessed, and marked so until you confirm them: {names}.</source>
      <translation>I valori di queste armi sono stimati, e restano segnalati finché non li confermi: {names}.</translation>
    </message>
    <message>
      <source>The numbers of {weapon} are a guess. Confirm them in Warbands.</source>
      <translation>I valori di {weapon} sono stimati. Confermali in Bande.</translation>
    </message>
    <message>
      <source>The odds need Agility and Athletics</source>
      <translation>Per le probabilità servono Agilità e Atletica</translation>
    </message>
    <message>
      <source>The opponent picks the direction.</source>
      <translation>L’avversario sceglie la direzione.</translation>
    </message>
    <message>
      <source>The opponent picks the side that {name} falls from</source>
      <translation>L’avversario sceglie il lato da cui cade {name}</translation>
    </message>
    <message>
      <source>The order and plans</source>
      <translation>Ordine e mosse</translation>
    </message>
    <message>
      <source>The order matters</source>
      <translation>Usa l’ordine di azione</translation>
    </message>
    <message>
      <source>The order matters from here on.</source>
      <translation>Da qui in poi si usa l’ordine di azione.</translation>
    </message>
    <message>
      <source>The other attacks second, with −1 die.</source>
      <translation>L’altra attacca per seconda, con −1 DADO.</translation>
    </message>
    <message>
      <source>The other scenes are not harmed. File &gt; Backups may hold a good copy.</source>
      <translation>Le altre scene sono intatte. In File &gt; Backup può esserci una copia buona.</translation>
    </message>
    <message>
      <source>The party is already here.</source>
      <translation>Il gruppo è già qui.</translation>
    </message>
    <message>
      <source>The party is here.</source>
      <translation>Il gruppo è qui.</translation>
    </message>
    <message>
      <source>The party is here. Press F5 when you are ready to play.</source>
      <translation>Il gruppo è qui. Premi F5 quando vuoi giocare.</translation>
    </message>
    <message>
      <source>The party is in {scene}.</source>
      <translation>Il gruppo è in «{scene}».</translation>
    </message>
    <message>
      <source>The party loses</source>
      <translation>Il gruppo perde</translation>
    </message>
    <message>
      <source>The party rests</source>
      <translation>Il gruppo riposa</translation>
    </message>
    <message>
      <source>The party wins</source>
      <translation>Il gruppo vince</translation>
    </message>
    <message>
      <source>The party wins {wins}, give or take {n}; a character falls in {falls} of games.</source>
      <translation>Vittorie del gruppo: {wins} (±{n}). Partite in cui cade un personaggio: {falls}.</translation>
    </message>
    <message>
      <source>The party, in “{scene}”</source>
      <translation>Il gruppo, in «{scene}»</translation>
    </message>
    <message>
      <source>The photo</source>
      <translation>La foto</translation>
    </message>
    <message>
      <source>The picture begins in the middle of a cell, so it is moved to keep the map's grid.</source>
      <translation>L’immagine inizia a metà di una casella, quindi viene spostata per rispettare la griglia della mappa.</translation>
    </message>
    <message>
      <source>The picture cannot be read.</source>
      <translation>L’immagine è illeggibile.</translation>
    </message>
    <message>
      <source>The picture has more than {megapixels} million pixels. Export it with fewer to a cell.</source>
      <translation>L’immagine ha più di {megapixels} milioni di pixel. Esportala con meno pixel per casella.</translation>
    </message>
    <message>
      <source>The picture is in another file, which is not opened. Add it from the Mat menu.</source>
      <translation>L’immagine è in un altro file, che non viene aperto. Aggiungila dal menu Tappetino.</translation>
    </message>
    <message>
      <source>The picture needs a mat of {across:.0} × {down:.0}: see the Mat menu.</source>
      <translation>L’immagine richiede un tappetino di {across:.0} × {down:.0}: vedi il menu Tappetino.</translation>
    </message>
    <message>
      <source>The place to guard must be on the mat.</source>
      <translation>Il punto da presidiare deve essere sul tappetino.</translation>
    </message>
    <message>
      <source>The place to guard: {names}</source>
      <translation>Il punto da presidiare: {names}</translation>
    </message>
    <message>
      <source>The player screen is blank. B shows it again.</source>
      <translation>Lo schermo giocatori è oscurato. Premi B per riaccenderlo.</translation>
    </message>
    <message>
      <source>The player screen is unplugged. It will come back as it was.</source>
      <translation>Lo schermo giocatori è scollegato. Quando lo ricolleghi tornerà com’era.</translation>
    </message>
    <message>
      <source>The player screen shows the mat again.</source>
      <translation>Lo schermo giocatori mostra di nuovo il tappetino.</translation>
    </message>
    <message>
      <source>The player screen's resolution has changed. Check its scale.</source>
      <translation>La risoluzione dello schermo giocatori è cambiata. Controllane la scala.</translation>
    </message>
    <message>
      <source>The players</source>
      <translation>I giocatori</translation>
    </message>
    <message>
      <source>The players can see this trap's template. A GM only layer would hide it.</source>
      <translation>I giocatori vedono l’area di questa trappola. Per nasconderla mettila su un livello Solo Master.</translation>
    </message>
    <message>
      <source>The players still see “{scene}”.</source>
      <translation>I giocatori vedono ancora «{scene}».</translation>
    </message>
    <message>
      <source>The players, with no fog</source>
      <translation>I giocatori, senza nebbia</translation>
    </message>
    <message>
      <source>The printer did not take the pages.</source>
      <translation>La stampante non ha accettato le pagine.</translation>
    </message>
    <message>
      <source>The processes that play the games cannot start: {why}.</source>
      <translation>I processi che giocano le partite non partono: {why}.</translation>
    </message>
    <message>
      <source>The real mat is {count} {count:step|steps} behind.</source>
      <translation>Per aggiornare il tappetino vero {count:manca|mancano} {count} {count:istruzione|istruzioni}.</translation>
    </message>
    <message>
      <source>The roll is waiting beside the mat. Press Enter to roll on screen, or roll real dice and type them first: 570 is a 5, a 7 and a 10.</source>
      <translation>Il tiro ti aspetta accanto al tappetino. Premi Invio per tirare sullo schermo, o tira dadi veri e scrivili prima: 570 vale 5, 7 e 10.</translation>
    </message>
    <message>
      <source>The route passes within 1″ of {name}, so the charge stops there.</source>
      <translation>Il percorso passa entro 1″ da {name}, quindi la carica si ferma lì.</translation>
    </message>
    <message>
      <source>The route passes within 1″ of {name}.</source>
      <translation>Il percorso passa entro 1″ da {name}.</translation>
    </message>
    <message>
      <source>The rules are resting. P brings them back.</source>
      <translation>Le regole sono sospese. P le riattiva.</translation>
    </message>
    <message>
      <source>The rules give no number. Yours is kept, with your rulings.</source>
      <translation>Le regole non danno un numero. Il tuo resta tra le regole dello scenario.</translation>
    </message>
    <message>
      <source>The rules give no numbers for these. Yours are kept for later shots.</source>
      <translation>Le regole non danno questi numeri. I tuoi restano validi per i prossimi attacchi a distanza.</translation>
    </message>
    <message>
      <source>The rules leave this to you. Enter how things stand afterwards.</source>
      <translation>Le regole lo lasciano a te. Indica come stanno le cose dopo il riposo.</translation>
    </message>
    <message>
      <source>The rules say no</source>
      <translation>Le regole non lo permettono</translation>
    </message>
    <message>
      <source>The same from both sides</source>
      <translation>Uguale dai due lati</translation>
    </message>
    <message>
      <source>The scenario</source>
      <translation>Lo scenario</translation>
    </message>
    <message>
      <source>The scenario decides: {side}.</source>
      <translation>Decide lo scenario: {side}.</translation>
    </message>
    <message>
      <source>The scenario does not fit your mat in one part.</source>
      <translation>Lo scenario non sta sul tuo tappetino in una sola parte.</translation>
    </message>
    <message>
      <source>The scenario now follows the pattern “{pattern}”.</source>
      <translation>Lo scenario segue ora lo schema «{pattern}».</translation>
    </message>
    <message>
      <source>The scenario's</source>
      <translation>Dello scenario</translation>
    </message>
    <message>
      <source>The second column called {column}.</source>
      <translation>La seconda colonna chiamata {column}.</translation>
    </message>
    <message>
      <source>The shortest</source>
      <translation>La più breve</translation>
    </message>
    <message>
      <source>The shot scatters {inches}″</source>
      <translation>Il colpo devia di {inches}″</translation>
    </message>
    <message>
      <source>The side and the turn</source>
      <translation>La fazione e il turno</translation>
    </message>
    <message>
      <source>The side that claims it</source>
      <translation>Chi lo rivendica</translation>
    </message>
    <message>
      <source>The side with fewer models chooses who goes first. A tie is a roll-off.</source>
      <translation>Chi ha meno modelli sceglie chi inizia. In parità si spareggia ai dadi.</translation>
    </message>
    <message>
      <source>The side's</source>
      <translation>Della fazione</translation>
    </message>
    <message>
      <source>The sides can meet in round {n}.</source>
      <translation>Le fazioni possono incontrarsi al round {n}.</translation>
    </message>
    <message>
      <source>The sides can meet in turn {n}.</source>
      <translation>Le fazioni possono incontrarsi al turno {n}.</translation>
    </message>
    <message>
      <source>The sides swap zones.</source>
      <translation>Le fazioni si scambiano le zone.</translation>
    </message>
    <message>
      <source>The sides use them in turn, from the first player. Then the table is cleared for deployment.</source>
      <translation>Si usano a turno, dal primo giocatore. Poi il tavolo si sgombra per lo schieramento.</translation>
    </message>
    <message>
      <source>The simulated game</source>
      <translation>La partita simulata</translation>
    </message>
    <message>
      <source>The situation, the goal, and any special rules.</source>
      <translation>La situazione, l’obiettivo e le regole speciali.</translation>
    </message>
    <message>
      <source>The smoke test failed: {why}</source>
      <translation>La prova di avvio è fallita: {why}</translation>
    </message>
    <message>
      <source>The spiral stairs take up one cell on each storey.</source>
      <translation>La scala a chiocciola occupa una casella su ogni piano.</translation>
    </message>
    <message>
      <source>The step into {place} now costs {pm} PM.</source>
      <translation>Il passo in {place} ora costa {pm} PM.</translation>
    </message>
    <message>
      <source>The storeys lie side by side. Stairs with the same letter are one flight.</source>
      <translation>I piani sono affiancati. Le scale con la stessa lettera sono la stessa rampa.</translation>
    </message>
    <message>
      <source>The summary cannot be written: {why}.</source>
      <translation>Impossibile scrivere il riepilogo: {why}.</translation>
    </message>
    <message>
      <source>The table or the warbands?</source>
      <translation>Il tavolo o le bande?</translation>
    </message>
    <message>
      <source>The total is changed to {total}.</source>
      <translation>Il totale diventa {total}.</translation>
    </message>
    <message>
      <source>The triple's outcome is changed: {outcome}.</source>
      <translation>L’esito del tris è cambiato: {outcome}.</translation>
    </message>
    <message>
      <source>The two zones would overlap. Type a smaller depth.</source>
      <translation>Le due zone si sovrapporrebbero. Scrivi una profondità minore.</translation>
    </message>
    <message>
      <source>The unsaved work cannot be opened: {why}.</source>
      <translation>Impossibile aprire il lavoro non salvato: {why}.</translation>
    </message>
    <message>
      <source>The wall is cut where it runs under {count} {count:door or window|doors and windows}.</source>
      <translation>Il muro viene aperto dove passa sotto {count} {count:porta o finestra|porte e finestre}.</translation>
    </message>
    <message>
      <source>The warband's record</source>
      <translation>Stato di servizio della banda</translation>
    </message>
    <message>
      <source>The warband's record…</source>
      <translation>Stato di servizio della banda…</translation>
    </message>
    <message>
      <source>The water is taken to be shallow.</source>
      <translation>L’acqua è considerata bassa.</translation>
    </message>
    <message>
      <source>The way into {place} is now barred.</source>
      <translation>La via per {place} ora è sbarrata.</translation>
    </message>
    <message>
      <source>The whole mat</source>
      <translation>Tutto il tappetino</translation>
    </message>
    <message>
      <source>The words “{text}” at {place}.</source>
      <translation>La scritta «{text}» in {place}.</translation>
    </message>
    <message>
      <source>The work is recovered, but no new copy can be kept in {folder}: {why}.</source>
      <translation>Il lavoro è stato recuperato, ma non è possibile conservarne una nuova copia in {folder}: {why}.</translation>
    </message>
    <message>
      <source>The work stays where it is, and is offered again at the next start.</source>
      <translation>Il lavoro resta dov’è, e verrà riproposto al prossimo avvio.</translation>
    </message>
    <message>
      <source>The worst of {count} dice</source>
      <translation>Il peggiore di {count} dadi</translation>
    </message>
    <message>
      <source>The zone of {side} has room for only {fit} of its {count} figures.</source>
      <translation>Nella zona di {side} c’è posto solo per {fit} miniature su {count}.</translation>
    </message>
    <message>
      <source>The {count:door|doors} at {places} {count:leads|lead} off the edge of the map.</source>
      <translation>{count:La porta|Le porte} in {places} {count:dà|danno} oltre il bordo della mappa.</translation>
    </message>
    <message>
      <source>The {name} at {place} is opened.</source>
      <translation>Si apre in {place}: {name}.</translation>
    </message>
    <message>
      <source>The {name} at {place} is shut.</source>
      <translation>Si chiude: {name} in {place}.</translation>
    </message>
    <message>
      <source>The {weapon} is reloading for {rounds} more {rounds:round|rounds}.</source>
      <translation>{weapon}: in ricarica ancora per {rounds} round.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Then lasts</source>
      <translation>Poi dura</translation>
    </message>
    <message>
      <source>There are no PM to spend in order at the moment.</source>
      <translation>Al momento non ci sono PM da spendere in ordine.</translation>
    </message>
    <message>
      <source>There are no morale tests</source>
      <translation>Nessun Test di Morale</translation>
    </message>
    <message>
      <source>There are too few markers left to pay for {rule}.</source>
      <translation>Non restano abbastanza segnalini per pagare {rule}.</translation>
    </message>
    <message>
      <source>There is a good backup from {when}.</source>
      <translation>C’è un backup integro: {when}.</translation>
    </message>
    <message>
      <source>There is no display to open a window on.</source>
      <translation>Non c’è uno schermo su cui aprire una finestra.</translation>
    </message>
    <message>
      <source>There is no enemy on the table.</source>
      <translation>Non ci sono nemici sul tavolo.</translation>
    </message>
    <message>
      <source>There is no player called "{name}": choose from {known}.</source>
      <translation>Non c’è un giocatore chiamato «{name}»: scegli tra {known}.</translation>
    </message>
    <message>
      <source>There is no prompt to answer.</source>
      <translation>Non c’è una richiesta a cui rispondere.</translation>
    </message>
    <message>
      <source>There is no room for {name} where it fell.</source>
      <translation>Non c’è posto per {name} nel punto della caduta.</translation>
    </message>
    <message>
      <source>There is no room on the mat for {names}.</source>
      <translation>Sul tappetino non c’è posto per {names}.</translation>
    </message>
    <message>
      <source>There is no room on the way to end the Move before the Dash.</source>
      <translation>Lungo il percorso non c’è posto per finire il Movimento prima dello Scatto.</translation>
    </message>
    <message>
      <source>There is no way to charge {target}.</source>
      <translation>Non c’è modo di caricare {target}.</translation>
    </message>
    <message>
      <source>There is nobody else on the mat.</source>
      <translation>Non c’è nessun altro sul tappetino.</translation>
    </message>
    <message>
      <source>There is nobody in the party to take.</source>
      <translation>Nel gruppo non c’è nessuno da portare.</translation>
    </message>
    <message>
      <source>There is nobody to use it on, or nothing to pay with.</source>
      <translation>Non c’è nessuno su cui usarla, o nulla con cui pagarla.</translation>
    </message>
    <message>
      <source>There is nothing more to draw.</source>
      <translation>Non c’è altro da disegnare.</translation>
    </message>
    <message>
      <source>There was no room for {pieces}.</source>
      <translation>Non c’era spazio per {pieces}.</translation>
    </message>
    <message>
      <source>These are not in the catalogue, so they get 25 mm: {names}.</source>
      <translation>Questi non sono nel catalogo, quindi hanno basette da 25 mm: {names}.</translation>
    </message>
    <message>
      <source>These are stand-ins. Nothing that happens to them reaches the party.</source>
      <translation>Queste sono controfigure. Ciò che accade a loro non tocca il gruppo.</translation>
    </message>
    <message>
      <source>These are the cells of your own mat.</source>
      <translation>Queste sono le caselle del tuo tappetino.</translation>
    </message>
    <message>
      <source>These four points do not frame a piece of mat. Drag them on to the crossings.</source>
      <translation>Questi quattro punti non racchiudono un pezzo di tappetino. Trascinali sugli incroci.</translation>
    </message>
    <message>
      <source>These have no side, and make one of their own: {names}.</source>
      <translation>Questi non hanno una fazione, e ne formano una a parte: {names}.</translation>
    </message>
    <message>
      <source>These name something that was deleted: {names}.</source>
      <translation>Queste regole citano qualcosa che è stato eliminato: {names}.</translation>
    </message>
    <message>
      <source>These numbers are a guess.</source>
      <translation>Questi valori sono stimati.</translation>
    </message>
    <message>
      <source>These plans have not been played out: {names}.</source>
      <translation>Queste mosse non sono state giocate: {names}.</translation>
    </message>
    <message>
      <source>These weapons take the final edition's numbers for the common ones: {names}.</source>
      <translation>Queste armi prendono i valori che l’edizione finale dà a quelle comuni: {names}.</translation>
    </message>
    <message>
      <source>They are kept on the sheet, so you are asked only once. A fighter's primary and secondary ability add up to about 40 to 55.</source>
      <translation>Restano sulla scheda: l’app te li chiede una volta sola. In un combattente, abilità primaria e secondaria sommate valgono circa 40–55.</translation>
    </message>
    <message>
      <source>They keep their places, wounds, portraits and taught abilities.</source>
      <translation>Conservano posizione, ferite, ritratto e abilità insegnate.</translation>
    </message>
    <message>
      <source>They take the place of their stand-ins: {names}.</source>
      <translation>Prendono il posto delle loro controfigure: {names}.</translation>
    </message>
    <message>
      <source>Things on a locked layer stay.</source>
      <translation>Gli oggetti su un livello bloccato restano.</translation>
    </message>
    <message>
      <source>Third floor</source>
      <translation>Terzo piano</translation>
    </message>
    <message>
      <source>This battle is over, so there is nothing left to play.</source>
      <translation>Questa battaglia è finita: non resta nulla da giocare.</translation>
    </message>
    <message>
      <source>This game is played on squares or hexes.</source>
      <translation>Questo gioco usa caselle quadrate o esagonali.</translation>
    </message>
    <message>
      <source>This is now the prepared start.</source>
      <translation>Ora la situazione iniziale è questa.</translation>
    </message>
    <message>
      <source>This is the best place left for {name}.</source>
      <translation>È il posto migliore rimasto per {name}.</translation>
    </message>
    <message>
      <source>This is the start. Step forward with the Right key.</source>
      <translation>Questo è l’inizio. Vai avanti con la freccia destra.</translation>
    </message>
    <message>
      <source>This layer is hidden. Show it, or pick another in Layers.</source>
      <translation>Questo livello è nascosto. Mostralo, o scegline un altro in Livelli.</translation>
    </message>
    <message>
      <source>This layer is locked. Unlock it, or pick another in Layers.</source>
      <translation>Questo livello è bloccato. Sbloccalo, o scegline un altro in Livelli.</translation>
    </message>
    <message>
      <source>This leads nowhere yet. It needs a floor above that it touches.</source>
      <translation>Non porta ancora da nessuna parte. Deve toccare un pavimento più in alto.</translation>
    </message>
    <message>
      <source>This map is much shorter to tell in the quick style.</source>
      <translation>Questa mappa si detta molto più in fretta nello stile rapido.</translation>
    </message>
    <message>
      <source>This mat has no cell called {name}.</source>
      <translation>Questo tappetino non ha una casella chiamata {name}.</translation>
    </message>
    <message>
      <source>This move must keep to a way that needs no roll.</source>
      <translation>Questo movimento deve seguire un percorso che non richiede tiri.</translation>
    </message>
    <message>
      <source>This replaces the entry of the same name.</source>
      <translation>Sostituisce la voce con lo stesso nome.</translation>
    </message>
    <message>
      <source>This result is from before your latest change.</source>
      <translation>Questo risultato precede la tua ultima modifica.</translation>
    </message>
    <message>
      <source>This roll gives {low} to {high}, not {number}.</source>
      <translation>Questo tiro dà da {low} a {high}, non {number}.</translation>
    </message>
    <message>
      <source>This roll takes {wanted} {wanted:die|dice}, not {given}.</source>
      <translation>Questo tiro richiede {wanted} {wanted:dado|dadi}, non {given}.</translation>
    </message>
    <message>
      <source>This scenario</source>
      <translation>Questo scenario</translation>
    </message>
    <message>
      <source>This scene cannot be shown: {why}.</source>
      <translation>Impossibile mostrare questa scena: {why}.</translation>
    </message>
    <message>
      <source>This scene fits on a free part of the mat, {area}. Wipe nothing.</source>
      <translation>Questa scena sta in una parte libera del tappetino, {area}. Non cancellare nulla.</translation>
    </message>
    <message>
      <source>This scene goes on the other face of the mat.</source>
      <translation>Questa scena va sull’altra faccia del tappetino.</translation>
    </message>
    <message>
      <source>This starts a round.</source>
      <translation>Così inizia un round.</translation>
    </message>
    <message>
      <source>This warband is written for {roster}, but the scenario's edition is {scenario}. Battle rules can change that.</source>
      <translation>Questa banda è scritta per {roster}, ma l’edizione dello scenario è {scenario}. Puoi cambiarla in Regole della battaglia.</translation>
    </message>
    <message>
      <source>This weapon keeps to its first target.</source>
      <translation>Quest’arma resta sul primo bersaglio.</translation>
    </message>
    <message>
      <source>Threat</source>
      <translation>Minaccia</translation>
    </message>
    <message>
      <source>Three dice, such as 570, their sum, or the total</source>
      <translation>Tre dadi, come 570, la loro somma o il totale</translation>
    </message>
    <message>
      <source>Three posts, each worth 1 VP a turn to the side with more models.</source>
      <translation>Tre capisaldi: ognuno vale 1 PV a turno per chi ha più modelli.</translation>
    </message>
    <message>
      <source>Three strongboxes to pick up and take off your own edge.</source>
      <translation>Tre forzieri da raccogliere e portare fuori dal proprio bordo.</translation>
    </message>
    <message>
      <source>Through bushes or smoke</source>
      <translation>Tra cespugli o fumo</translation>
    </message>
    <message>
      <source>Through the shut door that costs {pm} PM, and {name} has {left} left.</source>
      <translation>Passare per la porta chiusa costa {pm} PM, e {name} ne ha {left}.</translation>
    </message>
    <message>
      <source>Tick {tick}, {name}: {why}</source>
      <translation>Battuta {tick}, {name}: {why}</translation>
    </message>
    <message>
      <source>Tile {number} of {count}: row {row}, column {column}.
It starts at {place}.</source>
      <translation>Foglio {number} di {count}: riga {row}, colonna {column}.
Inizia in {place}.</translation>
    </message>
    <message>
      <source>Tilted view</source>
      <translation>Vista inclinata</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Il tempo</translation>
    </message>
    <message>
      <source>Time to contact</source>
      <translation>Quando si incontrano</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Sequenza</translation>
    </message>
    <message>
      <source>Times out of action</source>
      <translation>Volte Fuori Combattimento</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titolo</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Verso</translation>
    </message>
    <message>
      <source>To add anyone else, right-click their figure.</source>
      <translation>Per aggiungere qualcun altro, clicca la sua miniatura col tasto destro.</translation>
    </message>
    <message>
      <source>To be added</source>
      <translation>Da aggiungere</translation>
    </message>
    <message>
      <source>To deploy: {side}</source>
      <translation>Schiera: {side}</translation>
    </message>
    <message>
      <source>To “{scene}”: {way}.</source>
      <translation>Verso «{scene}»: {way}.</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Segnalino</translation>
    </message>
    <message>
      <source>Token, die, objective or note</source>
      <translation>Segnalino, dado, obiettivo o nota</translation>
    </message>
    <message>
      <source>Toll</source>
      <translation>Tributo</translation>
    </message>
    <message>
      <source>Too far to charge: {inches}″, and the limit is 12″.</source>
      <translation>Troppo lontano per la carica: {inches}″, e il limite è 12″.</translation>
    </message>
    <message>
      <source>Too far: at least {inches}″, and it has {most}″.</source>
      <translation>Troppo lontano: almeno {inches}″, e ne ha {most}″.</translation>
    </message>
    <message>
      <source>Too few PM to engage</source>
      <translation>I PM non bastano per ingaggiare</translation>
    </message>
    <message>
      <source>Too few games to tell yet.</source>
      <translation>Ancora troppo poche partite per dirlo.</translation>
    </message>
    <message>
      <source>Too high: a flyer must land between its Move and its Dash.</source>
      <translation>Troppo in alto: chi vola deve atterrare tra il Movimento e lo Scatto.</translation>
    </message>
    <message>
      <source>Too late to sprint: {name} has already acted this round.</source>
      <translation>Troppo tardi per scattare: {name} ha già agito in questo round.</translation>
    </message>
    <message>
      <source>Too late to sprint: {name} has already spent PM this round.</source>
      <translation>Troppo tardi per scattare: {name} ha già speso PM in questo round.</translation>
    </message>
    <message>
      <source>Too late to sprint: {name} has declared something else.</source>
      <translation>Troppo tardi per scattare: {name} ha dichiarato altro.</translation>
    </message>
    <message>
      <source>Took out</source>
      <translation>Ha eliminato</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Strumenti</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>Cima</translation>
    </message>
    <message>
      <source>Top edge</source>
      <translation>Bordo superiore</translation>
    </message>
    <message>
      <source>Top-left cell</source>
      <translation>In alto a sinistra</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Totale</translation>
    </message>
    <message>
      <source>Touch a stroke, a wall or the edge of an area to remove all of it.</source>
      <translation>Tocca un tratto, un muro o il bordo di un’area per eliminarli per intero.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Visita guidata</translation>
    </message>
    <message>
      <source>Trench</source>
      <translation>Trincea</translation>
    </message>
    <message>
      <source>Trench Companion warband</source>
      <translation>banda di Trench Companion</translation>
    </message>
    <message>
      <source>Trench Crusade</source>
      <translation>Trench Crusade</translation>
    </message>
    <message>
      <source>Tries a Dash ({chance:%}) {why}.</source>
      <translation>Tenta uno Scatto ({chance:%}) {why}.</translation>
    </message>
    <message>
      <source>Trigger</source>
      <translation>Innesco</translation>
    </message>
    <message>
      <source>Triggers</source>
      <translation>Inneschi</translation>
    </message>
    <message>
      <source>Triple {face}: {means}</source>
      <translation>Tris di {face}: {means}</translation>
    </message>
    <message>
      <source>True scale</source>
      <translation>Scala reale</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try another</source>
      <translation>Provane un altro</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Gira</translation>
    </message>
    <message>
      <source>Turn ink into</source>
      <translation>Trasforma l’inchiostro in</translation>
    </message>
    <message>
      <source>Turn into terrain</source>
      <translation>Trasforma in terreno</translation>
    </message>
    <message>
      <source>Turn it</source>
      <translation>Ruota</translation>
    </message>
    <message>
      <source>Turn it by a quarter</source>
      <translation>Ruota di un quarto di giro</translation>
    </message>
    <message>
      <source>Turn left</source>
      <translation>Gira a sinistra</translation>
    </message>
    <message>
      <source>Turn left: {pm} PM</source>
      <translation>Gira a sinistra: {pm} PM</translation>
    </message>
    <message>
      <source>Turn right</source>
      <translation>Gira a destra</translation>
    </message>
    <message>
      <source>Turn right: {pm} PM</source>
      <translation>Gira a destra: {pm} PM</translation>
    </message>
    <message>
      <source>Turn the mat over</source>
      <translation>Gira il tappetino</translation>
    </message>
    <message>
      <source>Turn {round}, {count} {count:model|models}</source>
      <translation>Turno {round}, {count} {count:modello|modelli}</translation>
    </message>
    <message>
      <source>Turn {round}.</source>
      <translation>Turno {round}.</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>Turno {turn}</translation>
    </message>
    <message>
      <source>Turn {turn} of {turns} · {edition}</source>
      <translation>Turno {turn} di {turns} · {edition}</translation>
    </message>
    <message>
      <source>Turned</source>
      <translation>Rotazione</translation>
    </message>
    <message>
      <source>Turning the picture…</source>
      <translation>Rotazione dell’immagine…</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>Turni</translation>
    </message>
    <message>
      <source>Turns left</source>
      <translation>Turni rimasti</translation>
    </message>
    <message>
      <source>Type a few letters, then Enter</source>
      <translation>Scrivi qualche lettera, poi Invio</translation>
    </message>
    <message>
      <source>Type each die, not the total.</source>
      <translation>Scrivi i singoli dadi, non il totale.</translation>
    </message>
    <message>
      <source>Type how many of the picture's cells lie between them, then Enter.</source>
      <translation>Scrivi quante caselle dell’immagine li separano, poi Invio.</translation>
    </message>
    <message>
      <source>Type more to narrow the catalogue's entries down.</source>
      <translation>Scrivi di più per restringere le voci del catalogo.</translation>
    </message>
    <message>
      <source>Type the damage from your own tables.</source>
      <translation>Scrivi i danni secondo le tue tabelle.</translation>
    </message>
    <message>
      <source>Type the damage instead</source>
      <translation>Scrivi tu i danni</translation>
    </message>
    <message>
      <source>Type the depth. Enter adds the zone, and Esc cancels.</source>
      <translation>Scrivi la profondità. Invio aggiunge la zona, Esc annulla.</translation>
    </message>
    <message>
      <source>Type to search</source>
      <translation>Scrivi per cercare</translation>
    </message>
    <message>
      <source>Type {count} dice or the total</source>
      <translation>Scrivi {count} dadi o il totale</translation>
    </message>
    <message>
      <source>Type {count} {count:real die|real dice}</source>
      <translation>Scrivi {count} {count:dado vero|dadi veri}</translation>
    </message>
    <message>
      <source>Type {wanted} {wanted:die|dice} and then {others} d{sides}, not {given} numbers.</source>
      <translation>Scrivi {wanted} {wanted:dado|dadi} e poi {others} d{sides}, non {given} numeri.</translation>
    </message>
    <message>
      <source>Type, then Enter</source>
      <translation>Scrivi, poi Invio</translation>
    </message>
    <message>
      <source>T{turn}</source>
      <translation>T{turn}</translation>
    </message>
    <message>
      <source>UP</source>
      <translation>SU</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Senza esito</translation>
    </message>
    <message>
      <source>Underside</source>
      <translation>Fondo</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Undo these rolls</source>
      <translation>Annulla questi tiri</translation>
    </message>
    <message>
      <source>Ungroup</source>
      <translation>Separa</translation>
    </message>
    <message>
      <source>Ungrouped.</source>
      <translation>Gruppo sciolto.</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Unità</translation>
    </message>
    <message>
      <source>Universal VTT</source>
      <translation>Universal VTT</translation>
    </message>
    <message>
      <source>Universal VTT has no secret doors. Other programs show every door to the players.</source>
      <translation>Universal VTT non ha porte segrete. Gli altri programmi mostrano ogni porta ai giocatori.</translation>
    </message>
    <message>
      <source>Universal VTT map</source>
      <translation>mappa Universal VTT</translation>
    </message>
    <message>
      <source>Universal VTT map…</source>
      <translation>Mappa Universal VTT…</translation>
    </message>
    <message>
      <source>Unsaved work from a crash cannot be recovered, because {why}.</source>
      <translation>Il lavoro non salvato prima di un arresto non è recuperabile, perché {why}.</translation>
    </message>
    <message>
      <source>Unsaved work on {name} is not offered, because {computer} still has it open.</source>
      <translation>Il lavoro non salvato su {name} non viene proposto, perché è ancora aperto su {computer}.</translation>
    </message>
    <message>
      <source>Untick those below that do not take part.</source>
      <translation>Togli la spunta a quelli che non partecipano.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Senza titolo</translation>
    </message>
    <message>
      <source>Update {n} {n:figure|figures} of the same name, instead of adding</source>
      <translation>Aggiorna {n} {n:miniatura|miniature} con lo stesso nome, senza creare doppioni</translation>
    </message>
    <message>
      <source>Updated: {names}.</source>
      <translation>Aggiornati: {names}.</translation>
    </message>
    <message>
      <source>Use all these for new scenarios</source>
      <translation>Usa anche nei nuovi scenari</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usala</translation>
    </message>
    <message>
      <source>Use these dice</source>
      <translation>Usa questi dadi</translation>
    </message>
    <message>
      <source>Use this table</source>
      <translation>Usa questo tavolo</translation>
    </message>
    <message>
      <source>Use {rule}?</source>
      <translation>Usare «{rule}»?</translation>
    </message>
    <message>
      <source>VP</source>
      <translation>PV</translation>
    </message>
    <message>
      <source>VP for {why}</source>
      <translation>PV per {why}</translation>
    </message>
    <message>
      <source>Victory for {side}</source>
      <translation>Vittoria: {side}</translation>
    </message>
    <message>
      <source>Victory for {side} ({why})</source>
      <translation>Vittoria: {side} ({why})</translation>
    </message>
    <message>
      <source>Victory points</source>
      <translation>Punti Vittoria</translation>
    </message>
    <message>
      <source>Victory points for turn {turn}</source>
      <translation>Punti Vittoria del turno {turn}</translation>
    </message>
    <message>
      <source>Victory points of {side}</source>
      <translation>Punti Vittoria di {side}</translation>
    </message>
    <message>
      <source>Visibility is poor</source>
      <translation>Scarsa visibilità</translation>
    </message>
    <message>
      <source>W: waypoint. Q, E: turn. Alt: place with no rules. Esc: cancel.</source>
      <translation>W: tappa. Q, E: gira. Alt: piazza senza regole. Esc: annulla.</translation>
    </message>
    <message>
      <source>W; Backspace</source>
      <translation>W; Backspace</translation>
    </message>
    <message>
      <source>Wait 1 PM</source>
      <translation>Aspetta 1 PM</translation>
    </message>
    <message>
      <source>Walk to {place}: {metres} m</source>
      <translation>Cammina fino a {place}: {metres} m</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>Muro</translation>
    </message>
    <message>
      <source>Walls stop it</source>
      <translation>I muri la fermano</translation>
    </message>
    <message>
      <source>Warband of {count}</source>
      <translation>Banda di {count} {count:modello|modelli}</translation>
    </message>
    <message>
      <source>Warbands</source>
      <translation>Bande</translation>
    </message>
    <message>
      <source>Warbands…</source>
      <translation>Bande…</translation>
    </message>
    <message>
      <source>Wash</source>
      <translation>Lava</translation>
    </message>
    <message>
      <source>Wash the whole mat, and let it dry.</source>
      <translation>Lava tutto il tappetino e lascialo asciugare.</translation>
    </message>
    <message>
      <source>Wash this layer</source>
      <translation>Lava questo livello</translation>
    </message>
    <message>
      <source>Watch a game</source>
      <translation>Guarda una partita</translation>
    </message>
    <message>
      <source>Way up</source>
      <translation>Per salire</translation>
    </message>
    <message>
      <source>Ways on</source>
      <translation>Uscite</translation>
    </message>
    <message>
      <source>Ways to other scenes</source>
      <translation>Uscite verso altre scene</translation>
    </message>
    <message>
      <source>Ways to other scenes…</source>
      <translation>Uscite verso altre scene…</translation>
    </message>
    <message>
      <source>Weapon</source>
      <translation>Arma</translation>
    </message>
    <message>
      <source>Weapon keywords</source>
      <translation>Parole chiave dell’arma</translation>
    </message>
    <message>
      <source>Weapon name</source>
      <translation>Nome dell’arma</translation>
    </message>
    <message>
      <source>Weapons</source>
      <translation>Armi</translation>
    </message>
    <message>
      <source>Weapons. {lines:join=; }</source>
      <translation>Armi. {lines:join=; }</translation>
    </message>
    <message>
      <source>Wet cloth</source>
      <translation>Panno umido</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Cosa</translation>
    </message>
    <message>
      <source>What belongs to no model: {names}.</source>
      <translation>Ciò che non appartiene a un modello: {names}.</translation>
    </message>
    <message>
      <source>What does {name} cast?</source>
      <translation>Che cosa lancia {name}?</translation>
    </message>
    <message>
      <source>What does {name} shoot with?</source>
      <translation>Con quale arma attacca {name}?</translation>
    </message>
    <message>
      <source>What for</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>What happens</source>
      <translation>Che cosa succede</translation>
    </message>
    <message>
      <source>What has changed in the game under way is left out.</source>
      <translation>Ciò che è cambiato nella partita in corso non è considerato.</translation>
    </message>
    <message>
      <source>What is under fog is left out.</source>
      <translation>Ciò che è sotto la nebbia viene omesso.</translation>
    </message>
    <message>
      <source>What it replaces</source>
      <translation>Che cosa sostituisce</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>Cosa mostra la mappa</translation>
    </message>
    <message>
      <source>What the overlay shows</source>
      <translation>Che cosa mostrare</translation>
    </message>
    <message>
      <source>What the shooter sees</source>
      <translation>Ciò che vede chi tira</translation>
    </message>
    <message>
      <source>What they have seen</source>
      <translation>Ciò che hanno visto</translation>
    </message>
    <message>
      <source>What was pasted is written for {roster}, but the scenario's edition is {scenario}.</source>
      <translation>Ciò che hai incollato segue le regole {roster}, ma l’edizione dello scenario è {scenario}.</translation>
    </message>
    <message>
      <source>What {name} counts as</source>
      <translation>Come conta {name}</translation>
    </message>
    <message>
      <source>Whatever the result, {name} can only run and defend this round.</source>
      <translation>Comunque vada, in questo round {name} può solo correre e difendersi.</translation>
    </message>
    <message>
      <source>Wheel, pinch</source>
      <translation>Rotella, pizzico a due dita</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Quando</translation>
    </message>
    <message>
      <source>When something happens</source>
      <translation>Quando succede qualcosa</translation>
    </message>
    <message>
      <source>When {when}</source>
      <translation>Quando {when}</translation>
    </message>
    <message>
      <source>Where figures fall</source>
      <translation>Dove cadono le miniature</translation>
    </message>
    <message>
      <source>Where figures never go</source>
      <translation>Dove le miniature non vanno mai</translation>
    </message>
    <message>
      <source>Where figures shoot from</source>
      <translation>Da dove attaccano a distanza</translation>
    </message>
    <message>
      <source>Where they stand</source>
      <translation>Dove si trovano</translation>
    </message>
    <message>
      <source>Where things stood</source>
      <translation>Dove eravamo rimasti</translation>
    </message>
    <message>
      <source>Where {side} can engage</source>
      <translation>{side}: dove può ingaggiare</translation>
    </message>
    <message>
      <source>Where {side} can shoot</source>
      <translation>{side}: dove può colpire a distanza</translation>
    </message>
    <message>
      <source>Which edition is this warband for?</source>
      <translation>Per quale edizione è questa banda?</translation>
    </message>
    <message>
      <source>Which model takes the shot?</source>
      <translation>Quale modello subisce il colpo?</translation>
    </message>
    <message>
      <source>Which of its scenes do you want?</source>
      <translation>Quali delle sue scene vuoi?</translation>
    </message>
    <message>
      <source>Who is in the party</source>
      <translation>Chi fa parte del gruppo</translation>
    </message>
    <message>
      <source>Whom does {name} engage?</source>
      <translation>{name}: chi vuole ingaggiare?</translation>
    </message>
    <message>
      <source>Whose</source>
      <translation>Di chi</translation>
    </message>
    <message>
      <source>Whose figures</source>
      <translation>Di chi sono le miniature</translation>
    </message>
    <message>
      <source>Widen doors for 25 mm bases</source>
      <translation>Allarga le porte per le basette da 25 mm</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Larghezza</translation>
    </message>
    <message>
      <source>Width (m)</source>
      <translation>Larghezza (m)</translation>
    </message>
    <message>
      <source>Width in cells</source>
      <translation>Larghezza in caselle</translation>
    </message>
    <message>
      <source>Will {name} move after the shot?</source>
      <translation>{name} si muoverà dopo l’attacco?</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>Finestre</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Vittorie</translation>
    </message>
    <message>
      <source>Wins outright</source>
      <translation>Vince comunque</translation>
    </message>
    <message>
      <source>Wins with each swap</source>
      <translation>Vittorie con ogni scambio</translation>
    </message>
    <message>
      <source>Wipe all ink and terrain off this layer</source>
      <translation>Cancella inchiostro e terreno da questo livello</translation>
    </message>
    <message>
      <source>Wipe {area} clean of “{scene}”, and let it dry.</source>
      <translation>Cancella «{scene}» da {area} e lascia asciugare.</translation>
    </message>
    <message>
      <source>Wipe {area} clean, and let it dry.</source>
      <translation>Cancella tutto in {area} e lascia asciugare.</translation>
    </message>
    <message>
      <source>Wipe. {how}</source>
      <translation>Cancella. {how}</translation>
    </message>
    <message>
      <source>With figures, tokens and templates</source>
      <translation>Con miniature, segnalini e aree di effetto</translation>
    </message>
    <message>
      <source>With no fog, rooms behind secret doors are drawn too.</source>
      <translation>Senza nebbia vengono disegnate anche le stanze dietro le porte segrete.</translation>
    </message>
    <message>
      <source>With no sentence, this is left to the GM. Add one and the app applies it: choose when, then what happens.</source>
      <translation>Senza frasi, ci pensa il Master. Aggiungine una e la applica l’app: scegli quando, poi che cosa succede.</translation>
    </message>
    <message>
      <source>With {count} more</source>
      <translation>Al seguito: {count}</translation>
    </message>
    <message>
      <source>With {name}</source>
      <translation>Con {name}</translation>
    </message>
    <message>
      <source>Within</source>
      <translation>Entro</translation>
    </message>
    <message>
      <source>Work it out again</source>
      <translation>Ricalcola</translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>Calcolo in corso…</translation>
    </message>
    <message>
      <source>Working out the strokes…</source>
      <translation>Calcolo dei tratti…</translation>
    </message>
    <message>
      <source>Working out where it can go…</source>
      <translation>Calcolo dei percorsi…</translation>
    </message>
    <message>
      <source>Worth</source>
      <translation>Vale</translation>
    </message>
    <message>
      <source>Wound limits</source>
      <translation>Soglie di ferita</translation>
    </message>
    <message>
      <source>Wound limits. {lines:join=; }</source>
      <translation>Soglie di ferita. {lines:join=; }</translation>
    </message>
    <message>
      <source>Wound penalty</source>
      <translation>Penalità per ferite</translation>
    </message>
    <message>
      <source>Wounds and markers</source>
      <translation>Ferite e segnalini</translation>
    </message>
    <message>
      <source>Wounds {name}</source>
      <translation>Ferisce {name}</translation>
    </message>
    <message>
      <source>Write “{text}” at {place}, turned towards the players.</source>
      <translation>Scrivi «{text}» in {place}, verso i giocatori.</translation>
    </message>
    <message>
      <source>X: another weapon</source>
      <translation>X: un’altra arma</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>Giallo</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sì</translation>
    </message>
    <message>
      <source>Yield</source>
      <translation>Cede priorità</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Tutto pronto</translation>
    </message>
    <message>
      <source>You draw on the marked layer. Take a layer out of play to hold a later stage of the scene, or a wave of figures: it shows faintly, and the rules ignore it.</source>
      <translation>Disegni sul livello segnato. Togli un livello dal gioco per tenerci una fase successiva della scena o un’ondata di miniature: appare sbiadito e le regole lo ignorano.</translation>
    </message>
    <message>
      <source>Your collection lacks {pieces}.</source>
      <translation>Cosa manca alla tua collezione: {pieces}.</translation>
    </message>
    <message>
      <source>Your mat</source>
      <translation>Il tuo tappetino</translation>
    </message>
    <message>
      <source>Your mat, from your seat</source>
      <translation>Il tuo tappetino, dal tuo posto</translation>
    </message>
    <message>
      <source>Your own rules stay for {names}.</source>
      <translation>Restano le tue regole per {names}.</translation>
    </message>
    <message>
      <source>Your seat</source>
      <translation>Dove siedi</translation>
    </message>
    <message>
      <source>Your table for shots</source>
      <translation>La tua tabella degli attacchi a distanza</translation>
    </message>
    <message>
      <source>Your work is still open, and no file has changed.</source>
      <translation>Il tuo lavoro è ancora aperto, e nessun file è cambiato.</translation>
    </message>
    <message>
      <source>Zones swapped</source>
      <translation>Zone scambiate</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Ingrandisci</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Riduci</translation>
    </message>
    <message>
      <source>a Dash</source>
      <translation>uno Scatto</translation>
    </message>
    <message>
      <source>a RISKY action failed</source>
      <translation>un’AZIONE RISCHIOSA è fallita</translation>
    </message>
    <message>
      <source>a RISKY roll</source>
      <translation>un tiro RISCHIOSO</translation>
    </message>
    <message>
      <source>a blast</source>
      <translation>un’esplosione</translation>
    </message>
    <message>
      <source>a bloodbath</source>
      <translation>un bagno di sangue</translation>
    </message>
    <message>
      <source>a charge</source>
      <translation>una carica</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>una prova</translation>
    </message>
    <message>
      <source>a critical</source>
      <translation>un critico</translation>
    </message>
    <message>
      <source>a critical hit</source>
      <translation>un colpo critico</translation>
    </message>
    <message>
      <source>a defended obstacle</source>
      <translation>ostacolo difeso</translation>
    </message>
    <message>
      <source>a direction in {where} is not n, e, s or w</source>
      <translation>una direzione in {where} non è n, e, s o w</translation>
    </message>
    <message>
      <source>a door {to} {door}</source>
      <translation>una porta {to} {door}</translation>
    </message>
    <message>
      <source>a failure</source>
      <translation>un fallimento</translation>
    </message>
    <message>
      <source>a fall</source>
      <translation>una caduta</translation>
    </message>
    <message>
      <source>a fall of {inches}″</source>
      <translation>caduta di {inches}″</translation>
    </message>
    <message>
      <source>a figure</source>
      <translation>una miniatura</translation>
    </message>
    <message>
      <source>a figure {fate}</source>
      <translation>una miniatura {fate}</translation>
    </message>
    <message>
      <source>a figure {way} the area {area}</source>
      <translation>una miniatura {way} l’area {area}</translation>
    </message>
    <message>
      <source>a figure {way} the room of {token}</source>
      <translation>una miniatura {way} la stanza con {token}</translation>
    </message>
    <message>
      <source>a figure {way} {metres} m of {thing}</source>
      <translation>una miniatura {way} {metres} m da {thing}</translation>
    </message>
    <message>
      <source>a free way up</source>
      <translation>si sale liberamente</translation>
    </message>
    <message>
      <source>a gap {depth} deep</source>
      <translation>vuoto profondo {depth}</translation>
    </message>
    <message>
      <source>a hit</source>
      <translation>a segno</translation>
    </message>
    <message>
      <source>a marker</source>
      <translation>un segnalino</translation>
    </message>
    <message>
      <source>a melee attack</source>
      <translation>un attacco in mischia</translation>
    </message>
    <message>
      <source>a mine</source>
      <translation>una mina</translation>
    </message>
    <message>
      <source>a minor hit</source>
      <translation>un colpo lieve</translation>
    </message>
    <message>
      <source>a miss</source>
      <translation>a vuoto</translation>
    </message>
    <message>
      <source>a number in {where} is far beyond any map</source>
      <translation>un numero in {where} è ben oltre qualsiasi mappa</translation>
    </message>
    <message>
      <source>a number in {where} is not a whole number</source>
      <translation>un numero in {where} non è intero</translation>
    </message>
    <message>
      <source>a number is missing in {where}</source>
      <translation>manca un numero in {where}</translation>
    </message>
    <message>
      <source>a picture is missing</source>
      <translation>manca un’immagine</translation>
    </message>
    <message>
      <source>a quotation mark is never closed, or a cell is too long</source>
      <translation>ci sono virgolette mai chiuse, o una cella è troppo lunga</translation>
    </message>
    <message>
      <source>a ranged attack</source>
      <translation>un attacco a distanza</translation>
    </message>
    <message>
      <source>a retreat</source>
      <translation>una ritirata</translation>
    </message>
    <message>
      <source>a scene is missing</source>
      <translation>manca una scena</translation>
    </message>
    <message>
      <source>a scene is not as it was written</source>
      <translation>una scena non è come è stata scritta</translation>
    </message>
    <message>
      <source>a side holds {marker} {held} within {reach}″ {moment}</source>
      <translation>una fazione controlla {marker} entro {reach}″ {held} {moment}</translation>
    </message>
    <message>
      <source>a sill {height} high</source>
      <translation>davanzale alto {height}</translation>
    </message>
    <message>
      <source>a stand-in</source>
      <translation>controfigura</translation>
    </message>
    <message>
      <source>a standard move</source>
      <translation>un movimento normale</translation>
    </message>
    <message>
      <source>a success</source>
      <translation>un successo</translation>
    </message>
    <message>
      <source>a success roll</source>
      <translation>un tiro di successo</translation>
    </message>
    <message>
      <source>a target that is Down</source>
      <translation>bersaglio Atterrato</translation>
    </message>
    <message>
      <source>a total of {total}, modifiers included</source>
      <translation>totale {total}, modificatori compresi</translation>
    </message>
    <message>
      <source>a weapon with damage dice</source>
      <translation>un’arma con i dadi di danno</translation>
    </message>
    <message>
      <source>active</source>
      <translation>attivo</translation>
    </message>
    <message>
      <source>add {amount} dice</source>
      <translation>aggiungi {amount} ai DADI</translation>
    </message>
    <message>
      <source>add {amount} injury dice</source>
      <translation>aggiungi {amount} ai DADI ferita</translation>
    </message>
    <message>
      <source>add {amount} to the injury total</source>
      <translation>aggiungi {amount} al totale della ferita</translation>
    </message>
    <message>
      <source>adding up</source>
      <translation>cumulabile</translation>
    </message>
    <message>
      <source>adds 1 PM</source>
      <translation>aggiunge 1 PM</translation>
    </message>
    <message>
      <source>after an activation</source>
      <translation>dopo un’attivazione</translation>
    </message>
    <message>
      <source>after deployment</source>
      <translation>dopo lo schieramento</translation>
    </message>
    <message>
      <source>again and again</source>
      <translation>anche più volte</translation>
    </message>
    <message>
      <source>against a retreating model</source>
      <translation>contro un modello in ritirata</translation>
    </message>
    <message>
      <source>aimed</source>
      <translation>mirato</translation>
    </message>
    <message>
      <source>all</source>
      <translation>tutti</translation>
    </message>
    <message>
      <source>all of</source>
      <translation>ci sono tutte</translation>
    </message>
    <message>
      <source>all round</source>
      <translation>tutt’intorno</translation>
    </message>
    <message>
      <source>already activated this turn</source>
      <translation>già attivato in questo turno</translation>
    </message>
    <message>
      <source>always</source>
      <translation>sempre</translation>
    </message>
    <message>
      <source>an ability or a scenario's rule</source>
      <translation>un’abilità o una regola dello scenario</translation>
    </message>
    <message>
      <source>an attack</source>
      <translation>un attacco</translation>
    </message>
    <message>
      <source>an elevated position</source>
      <translation>posizione sopraelevata</translation>
    </message>
    <message>
      <source>an id is out of range</source>
      <translation>un id è fuori intervallo</translation>
    </message>
    <message>
      <source>an id is used twice</source>
      <translation>un id è usato due volte</translation>
    </message>
    <message>
      <source>an injury of Down or worse</source>
      <translation>una ferita da Atterrato in su</translation>
    </message>
    <message>
      <source>an injury of Out of Action</source>
      <translation>una ferita da Fuori Combattimento</translation>
    </message>
    <message>
      <source>an injury of no effect</source>
      <translation>una ferita senza effetto</translation>
    </message>
    <message>
      <source>an injury short of Down</source>
      <translation>una ferita meno grave di Atterrato</translation>
    </message>
    <message>
      <source>an injury short of Out of Action</source>
      <translation>una ferita meno grave di Fuori Combattimento</translation>
    </message>
    <message>
      <source>and</source>
      <translation>e</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>e {count} in più</translation>
    </message>
    <message>
      <source>another window is changing it</source>
      <translation>un’altra finestra la sta modificando</translation>
    </message>
    <message>
      <source>any</source>
      <translation>illimitata</translation>
    </message>
    <message>
      <source>any RISKY roll</source>
      <translation>un qualsiasi tiro RISCHIOSO</translation>
    </message>
    <message>
      <source>any attack</source>
      <translation>qualsiasi attacco</translation>
    </message>
    <message>
      <source>any cause</source>
      <translation>qualsiasi causa</translation>
    </message>
    <message>
      <source>any enemy</source>
      <translation>un nemico a scelta</translation>
    </message>
    <message>
      <source>any figure</source>
      <translation>qualsiasi miniatura</translation>
    </message>
    <message>
      <source>any figure of the side {side}</source>
      <translation>qualsiasi miniatura della fazione {side}</translation>
    </message>
    <message>
      <source>any model</source>
      <translation>qualsiasi modello</translation>
    </message>
    <message>
      <source>any model that this rule has marked</source>
      <translation>ogni modello marcato da questa regola</translation>
    </message>
    <message>
      <source>any models</source>
      <translation>modelli qualsiasi</translation>
    </message>
    <message>
      <source>any objective</source>
      <translation>un obiettivo qualsiasi</translation>
    </message>
    <message>
      <source>any of {whose}</source>
      <translation>una qualsiasi tra {whose}</translation>
    </message>
    <message>
      <source>any one location</source>
      <translation>una locazione qualsiasi</translation>
    </message>
    <message>
      <source>any round starts</source>
      <translation>inizia un round qualsiasi</translation>
    </message>
    <message>
      <source>any success roll</source>
      <translation>un qualsiasi tiro di successo</translation>
    </message>
    <message>
      <source>any {kin} on the table, with keyword {keyword}</source>
      <translation>ogni {kin} sul tavolo, con parola chiave {keyword}</translation>
    </message>
    <message>
      <source>any {kin} within {inches}″, {in_sight}, with keyword {keyword}, {adds_up}</source>
      <translation>ogni {kin} entro {inches}″, {in_sight}, con parola chiave {keyword}, {adds_up}</translation>
    </message>
    <message>
      <source>anywhere</source>
      <translation>ovunque</translation>
    </message>
    <message>
      <source>anywhere in its zone</source>
      <translation>ovunque nella sua zona</translation>
    </message>
    <message>
      <source>applied</source>
      <translation>in funzione</translation>
    </message>
    <message>
      <source>armour</source>
      <translation>armatura</translation>
    </message>
    <message>
      <source>as a win for its side</source>
      <translation>con la vittoria della sua fazione</translation>
    </message>
    <message>
      <source>as a win for the attacker</source>
      <translation>con la vittoria dell’attaccante</translation>
    </message>
    <message>
      <source>as a win for the defender</source>
      <translation>con la vittoria del difensore</translation>
    </message>
    <message>
      <source>as a win for the enemy</source>
      <translation>con la vittoria del nemico</translation>
    </message>
    <message>
      <source>as its rule is</source>
      <translation>come la sua regola</translation>
    </message>
    <message>
      <source>ask “{question}”, and on a yes</source>
      <translation>chiedi «{question}», e se la risposta è sì</translation>
    </message>
    <message>
      <source>at least</source>
      <translation>almeno</translation>
    </message>
    <message>
      <source>at long range</source>
      <translation>a lunga gittata</translation>
    </message>
    <message>
      <source>at most {most} of {whose} are standing</source>
      <translation>tra {whose} ne restano in piedi al massimo {most}</translation>
    </message>
    <message>
      <source>at short range</source>
      <translation>a corta gittata</translation>
    </message>
    <message>
      <source>at that marker</source>
      <translation>dov’è quel segnalino</translation>
    </message>
    <message>
      <source>at the end of a turn</source>
      <translation>alla fine di un turno</translation>
    </message>
    <message>
      <source>at the end of the battle</source>
      <translation>alla fine della battaglia</translation>
    </message>
    <message>
      <source>at the start of a turn</source>
      <translation>all’inizio di un turno</translation>
    </message>
    <message>
      <source>at the table's edge in its zone</source>
      <translation>sul bordo del tavolo nella sua zona</translation>
    </message>
    <message>
      <source>at your word</source>
      <translation>quando lo decidi tu</translation>
    </message>
    <message>
      <source>at {place}</source>
      <translation>in {place}</translation>
    </message>
    <message>
      <source>attack once with each of its weapons</source>
      <translation>attaccare una volta con ogni sua arma</translation>
    </message>
    <message>
      <source>attacked</source>
      <translation>attaccato</translation>
    </message>
    <message>
      <source>attacked in melee</source>
      <translation>attaccato in mischia</translation>
    </message>
    <message>
      <source>backward</source>
      <translation>all’indietro</translation>
    </message>
    <message>
      <source>barbed wire</source>
      <translation>filo spinato</translation>
    </message>
    <message>
      <source>be left out of the count for morale</source>
      <translation>non essere contato per il morale</translation>
    </message>
    <message>
      <source>be pulled in</source>
      <translation>viene attirato di</translation>
    </message>
    <message>
      <source>be pushed away</source>
      <translation>viene respinto di</translation>
    </message>
    <message>
      <source>be ready to activate again</source>
      <translation>può attivarsi di nuovo</translation>
    </message>
    <message>
      <source>be set down within</source>
      <translation>viene collocato entro</translation>
    </message>
    <message>
      <source>be set down, clear of enemies, within</source>
      <translation>viene collocato, lontano dai nemici, entro</translation>
    </message>
    <message>
      <source>being Down</source>
      <translation>essere Atterrato</translation>
    </message>
    <message>
      <source>belly</source>
      <translation>addome</translation>
    </message>
    <message>
      <source>besides its others</source>
      <translation>in aggiunta alle altre</translation>
    </message>
    <message>
      <source>best, plain or random, in the order of the sides</source>
      <translation>best, plain o random, nell’ordine delle fazioni</translation>
    </message>
    <message>
      <source>beyond its zone by up to</source>
      <translation>oltre la sua zona, al massimo di</translation>
    </message>
    <message>
      <source>beyond the real mat</source>
      <translation>fuori dal tappetino vero</translation>
    </message>
    <message>
      <source>blessing</source>
      <translation>benedizione</translation>
    </message>
    <message>
      <source>blessings</source>
      <translation>benedizioni</translation>
    </message>
    <message>
      <source>blocked</source>
      <translation>bloccata</translation>
    </message>
    <message>
      <source>blocks sight</source>
      <translation>blocca la vista</translation>
    </message>
    <message>
      <source>blood</source>
      <translation>sangue</translation>
    </message>
    <message>
      <source>blood marker</source>
      <translation>segnalino sangue</translation>
    </message>
    <message>
      <source>blood or infection</source>
      <translation>sangue o infezione</translation>
    </message>
    <message>
      <source>bow</source>
      <translation>arco</translation>
    </message>
    <message>
      <source>bridge</source>
      <translation>ponte</translation>
    </message>
    <message>
      <source>bring the layer {layer} {in_play}</source>
      <translation>metti {in_play} il livello {layer}</translation>
    </message>
    <message>
      <source>building</source>
      <translation>edificio</translation>
    </message>
    <message>
      <source>bush</source>
      <translation>cespuglio</translation>
    </message>
    <message>
      <source>by</source>
      <translation>di</translation>
    </message>
    <message>
      <source>by any friend, within</source>
      <translation>presso un alleato, entro</translation>
    </message>
    <message>
      <source>by any table edge, within</source>
      <translation>presso un bordo del tavolo, entro</translation>
    </message>
    <message>
      <source>by anyone</source>
      <translation>da una fazione</translation>
    </message>
    <message>
      <source>by its claim</source>
      <translation>per averlo rivendicato</translation>
    </message>
    <message>
      <source>by its side</source>
      <translation>dalla sua fazione</translation>
    </message>
    <message>
      <source>by majority</source>
      <translation>per maggioranza</translation>
    </message>
    <message>
      <source>by presence</source>
      <translation>per presenza</translation>
    </message>
    <message>
      <source>by taking as many blood markers</source>
      <translation>subendo altrettanti segnalini sangue</translation>
    </message>
    <message>
      <source>by the GM</source>
      <translation>dal Master</translation>
    </message>
    <message>
      <source>by the d20</source>
      <translation>secondo il d20</translation>
    </message>
    <message>
      <source>by this model</source>
      <translation>da questo modello</translation>
    </message>
    <message>
      <source>can be climbed</source>
      <translation>si può scalare</translation>
    </message>
    <message>
      <source>carries</source>
      <translation>trasporta</translation>
    </message>
    <message>
      <source>caught by the blast</source>
      <translation>coinvolto nell’esplosione</translation>
    </message>
    <message>
      <source>cause not recorded</source>
      <translation>causa non registrata</translation>
    </message>
    <message>
      <source>change its {stat} {how} {amount}</source>
      <translation>cambia il valore {stat} {how} {amount}</translation>
    </message>
    <message>
      <source>change the range of its weapon {weapon} by {amount}″</source>
      <translation>cambia la gittata della sua arma {weapon} di {amount}″</translation>
    </message>
    <message>
      <source>charge distance</source>
      <translation>distanza di carica</translation>
    </message>
    <message>
      <source>charge while engaged</source>
      <translation>caricare mentre è ingaggiato</translation>
    </message>
    <message>
      <source>charges</source>
      <translation>carica</translation>
    </message>
    <message>
      <source>chasm</source>
      <translation>baratro</translation>
    </message>
    <message>
      <source>check it</source>
      <translation>da rivedere</translation>
    </message>
    <message>
      <source>chest</source>
      <translation>torace</translation>
    </message>
    <message>
      <source>claim that marker {until}</source>
      <translation>rivendica quel segnalino {until}</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>libera</translation>
    </message>
    <message>
      <source>climb</source>
      <translation>arrampicata</translation>
    </message>
    <message>
      <source>cm</source>
      <translation>cm</translation>
    </message>
    <message>
      <source>comes later</source>
      <translation>arriva dopo</translation>
    </message>
    <message>
      <source>comes near {marker}</source>
      <translation>si avvicina a {marker}</translation>
    </message>
    <message>
      <source>comes within</source>
      <translation>arriva entro</translation>
    </message>
    <message>
      <source>cooldown {rounds}</source>
      <translation>ricarica {rounds}</translation>
    </message>
    <message>
      <source>corner ruin</source>
      <translation>rovina ad angolo</translation>
    </message>
    <message>
      <source>counted once</source>
      <translation>non cumulabile</translation>
    </message>
    <message>
      <source>cover</source>
      <translation>copertura</translation>
    </message>
    <message>
      <source>cover from {piece}</source>
      <translation>copertura ({piece})</translation>
    </message>
    <message>
      <source>crater</source>
      <translation>cratere</translation>
    </message>
    <message>
      <source>critical</source>
      <translation>casella critica</translation>
    </message>
    <message>
      <source>critical hit</source>
      <translation>colpo critico</translation>
    </message>
    <message>
      <source>curve through {cells:join= › }</source>
      <translation>curva per {cells:join= › }</translation>
    </message>
    <message>
      <source>curve through {cells:join= › } to {end}</source>
      <translation>curva per {cells:join= › } fino a {end}</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>taglio</translation>
    </message>
    <message>
      <source>d20: {face}</source>
      <translation>d20: {face}</translation>
    </message>
    <message>
      <source>damage bonus</source>
      <translation>bonus ai danni</translation>
    </message>
    <message>
      <source>dangerous</source>
      <translation>pericoloso</translation>
    </message>
    <message>
      <source>dangerous ground</source>
      <translation>terreno pericoloso</translation>
    </message>
    <message>
      <source>dangerous landing</source>
      <translation>atterraggio pericoloso</translation>
    </message>
    <message>
      <source>dangerous terrain</source>
      <translation>terreno pericoloso</translation>
    </message>
    <message>
      <source>dashes</source>
      <translation>scatta</translation>
    </message>
    <message>
      <source>declares a charge</source>
      <translation>dichiara una carica</translation>
    </message>
    <message>
      <source>deep trench</source>
      <translation>trincea profonda</translation>
    </message>
    <message>
      <source>deep water</source>
      <translation>acqua profonda</translation>
    </message>
    <message>
      <source>defended {piece}</source>
      <translation>ostacolo difeso ({piece})</translation>
    </message>
    <message>
      <source>defuse a mine in</source>
      <translation>disinnesca una mina in</translation>
    </message>
    <message>
      <source>demanding</source>
      <translation>casella impegnativa</translation>
    </message>
    <message>
      <source>dice {faces}</source>
      <translation>dadi {faces}</translation>
    </message>
    <message>
      <source>die</source>
      <translation>dado</translation>
    </message>
    <message>
      <source>different markers</source>
      <translation>segnalini diversi</translation>
    </message>
    <message>
      <source>different models</source>
      <translation>modelli diversi</translation>
    </message>
    <message>
      <source>difficult</source>
      <translation>difficile</translation>
    </message>
    <message>
      <source>dive</source>
      <translation>tuffo</translation>
    </message>
    <message>
      <source>diving charge</source>
      <translation>carica in tuffo</translation>
    </message>
    <message>
      <source>does no more this turn</source>
      <translation>non fa altro in questo turno</translation>
    </message>
    <message>
      <source>does not carry</source>
      <translation>non trasporta</translation>
    </message>
    <message>
      <source>does not have</source>
      <translation>non ha</translation>
    </message>
    <message>
      <source>door</source>
      <translation>porta</translation>
    </message>
    <message>
      <source>doubles the cost</source>
      <translation>raddoppia il costo</translation>
    </message>
    <message>
      <source>down</source>
      <translation>in basso</translation>
    </message>
    <message>
      <source>down-left</source>
      <translation>in basso a sinistra</translation>
    </message>
    <message>
      <source>down-right</source>
      <translation>in basso a destra</translation>
    </message>
    <message>
      <source>dune</source>
      <translation>duna</translation>
    </message>
    <message>
      <source>each model {which} {moment}</source>
      <translation>ogni modello {which} {moment}</translation>
    </message>
    <message>
      <source>each side {moment}</source>
      <translation>ogni fazione {moment}</translation>
    </message>
    <message>
      <source>each {marker} {moment}</source>
      <translation>ogni {marker} {moment}</translation>
    </message>
    <message>
      <source>elevated by {inches}″</source>
      <translation>più in alto di {inches}″</translation>
    </message>
    <message>
      <source>end or lose its activation</source>
      <translation>termina o perde la sua attivazione</translation>
    </message>
    <message>
      <source>end the battle {result}</source>
      <translation>termina la battaglia {result}</translation>
    </message>
    <message>
      <source>ends a move</source>
      <translation>termina un movimento</translation>
    </message>
    <message>
      <source>ends its activation</source>
      <translation>termina l’attivazione</translation>
    </message>
    <message>
      <source>enemy</source>
      <translation>nemico</translation>
    </message>
    <message>
      <source>engages {name}</source>
      <translation>ingaggia {name}</translation>
    </message>
    <message>
      <source>engaging</source>
      <translation>ingaggio</translation>
    </message>
    <message>
      <source>enters</source>
      <translation>raggiunge</translation>
    </message>
    <message>
      <source>every</source>
      <translation>ogni</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>ogni volta</translation>
    </message>
    <message>
      <source>exactly</source>
      <translation>esattamente</translation>
    </message>
    <message>
      <source>fails its morale test</source>
      <translation>fallisce il Test di Morale</translation>
    </message>
    <message>
      <source>failure</source>
      <translation>fallimento</translation>
    </message>
    <message>
      <source>fall</source>
      <translation>caduta</translation>
    </message>
    <message>
      <source>fall unhurt</source>
      <translation>cadere senza danni</translation>
    </message>
    <message>
      <source>falls</source>
      <translation>cade</translation>
    </message>
    <message>
      <source>falls out of the fight</source>
      <translation>va fuori combattimento</translation>
    </message>
    <message>
      <source>falls prone</source>
      <translation>cade a terra</translation>
    </message>
    <message>
      <source>figures</source>
      <translation>miniature</translation>
    </message>
    <message>
      <source>fire</source>
      <translation>fuoco</translation>
    </message>
    <message>
      <source>floor</source>
      <translation>pavimento</translation>
    </message>
    <message>
      <source>floors at {heights:join= / }</source>
      <translation>piani a {heights:join= / }</translation>
    </message>
    <message>
      <source>for</source>
      <translation>per</translation>
    </message>
    <message>
      <source>for all sides together</source>
      <translation>per tutte le fazioni insieme</translation>
    </message>
    <message>
      <source>for all to see</source>
      <translation>visibile a tutti</translation>
    </message>
    <message>
      <source>for an extra action</source>
      <translation>per un’azione extra</translation>
    </message>
    <message>
      <source>for dangerous ground</source>
      <translation>per il terreno pericoloso</translation>
    </message>
    <message>
      <source>for each {kin} within {inches}″ of {whom}, {only}, {in_sight}, with keyword {keyword}</source>
      <translation>per ogni {kin} entro {inches}″ da {whom}, {only}, {in_sight}, con parola chiave {keyword}</translation>
    </message>
    <message>
      <source>for each {kin} within {reach}″ of that marker, with keyword {keyword}:</source>
      <translation>per ogni {kin} entro {reach}″ da quel segnalino, con la parola chiave {keyword}:</translation>
    </message>
    <message>
      <source>for each {marker} within {reach}″ of it:</source>
      <translation>per ogni {marker} entro {reach}″ da questo modello:</translation>
    </message>
    <message>
      <source>for each {what} of {of}, up to {most}</source>
      <translation>per ogni {what} che ha {of}, fino a {most}</translation>
    </message>
    <message>
      <source>for good but as no casualty</source>
      <translation>per sempre, senza contare come perdita</translation>
    </message>
    <message>
      <source>for its side</source>
      <translation>per la sua fazione</translation>
    </message>
    <message>
      <source>for its warband’s morale</source>
      <translation>per il morale della sua banda</translation>
    </message>
    <message>
      <source>for reinforcements</source>
      <translation>per i rinforzi</translation>
    </message>
    <message>
      <source>for the GM alone</source>
      <translation>solo per il Master</translation>
    </message>
    <message>
      <source>for the initiative</source>
      <translation>per l’iniziativa</translation>
    </message>
    <message>
      <source>for this model</source>
      <translation>per questo modello</translation>
    </message>
    <message>
      <source>for this turn</source>
      <translation>per questo turno</translation>
    </message>
    <message>
      <source>for {names}: {numbers}</source>
      <translation>per {names}: {numbers}</translation>
    </message>
    <message>
      <source>for {who}</source>
      <translation>per {who}</translation>
    </message>
    <message>
      <source>for “{deed}”</source>
      <translation>per «{deed}»</translation>
    </message>
    <message>
      <source>forbid aiming {by} at it</source>
      <translation>vieta di prenderlo a bersaglio con {by}</translation>
    </message>
    <message>
      <source>forbid it to {action}</source>
      <translation>vietagli di {action}</translation>
    </message>
    <message>
      <source>friend (or itself)</source>
      <translation>alleato (o sé stesso)</translation>
    </message>
    <message>
      <source>from an elevated position</source>
      <translation>da posizione sopraelevata</translation>
    </message>
    <message>
      <source>from on top or by majority</source>
      <translation>standoci sopra o per maggioranza</translation>
    </message>
    <message>
      <source>furniture</source>
      <translation>mobile</translation>
    </message>
    <message>
      <source>gain</source>
      <translation>ottenere</translation>
    </message>
    <message>
      <source>gain no blood markers</source>
      <translation>non ricevere segnalini sangue</translation>
    </message>
    <message>
      <source>gains blood markers</source>
      <translation>riceve segnalini sangue</translation>
    </message>
    <message>
      <source>gains {names}</source>
      <translation>ottiene {names}</translation>
    </message>
    <message>
      <source>gas</source>
      <translation>gas</translation>
    </message>
    <message>
      <source>get to its feet</source>
      <translation>rialzarsi</translation>
    </message>
    <message>
      <source>give it the weapon {name}, of range {range}″ (0 for melee), with {keywords}</source>
      <translation>dagli l’arma {name}, di gittata {range}″ (0 per la mischia), con {keywords}</translation>
    </message>
    <message>
      <source>give {whom} {marker} markers: {count}</source>
      <translation>{whom} riceve segnalini {marker}: {count}</translation>
    </message>
    <message>
      <source>gives a model blood markers</source>
      <translation>infligge segnalini sangue a un modello</translation>
    </message>
    <message>
      <source>gives cover</source>
      <translation>dà copertura</translation>
    </message>
    <message>
      <source>go Down</source>
      <translation>finisce Atterrato</translation>
    </message>
    <message>
      <source>go Out of Action</source>
      <translation>finisce Fuori Combattimento</translation>
    </message>
    <message>
      <source>goes Down</source>
      <translation>finisce Atterrato</translation>
    </message>
    <message>
      <source>goes Out of Action</source>
      <translation>finisce Fuori Combattimento</translation>
    </message>
    <message>
      <source>ground that scores</source>
      <translation>un terreno che dà punti</translation>
    </message>
    <message>
      <source>group</source>
      <translation>gruppo</translation>
    </message>
    <message>
      <source>guessed</source>
      <translation>stimata</translation>
    </message>
    <message>
      <source>has</source>
      <translation>ha</translation>
    </message>
    <message>
      <source>has an enemy retreat from it</source>
      <translation>vede un nemico ritirarsi dalla mischia</translation>
    </message>
    <message>
      <source>has fired</source>
      <translation>è scattato</translation>
    </message>
    <message>
      <source>has left the battle</source>
      <translation>ha lasciato la battaglia</translation>
    </message>
    <message>
      <source>has tested its morale</source>
      <translation>ha fatto un Test di Morale</translation>
    </message>
    <message>
      <source>have none of its blood spent against it</source>
      <translation>impedire che il suo sangue sia speso contro di lui</translation>
    </message>
    <message>
      <source>have the computer play FILE, and print JSON</source>
      <translation>fa giocare FILE al computer, e stampa un JSON</translation>
    </message>
    <message>
      <source>have {whom} make {kind} on {target}, with the weapon {weapon}</source>
      <translation>{whom} effettua {kind} contro {target}, con l’arma {weapon}</translation>
    </message>
    <message>
      <source>have {whom} make {risky} at {dice} dice, and on {wanted}</source>
      <translation>{whom} effettua {risky} con {dice} ai DADI, e con {wanted}</translation>
    </message>
    <message>
      <source>have {whom} swap places with the model opposite</source>
      <translation>{whom} scambia il posto con il modello che ha di fronte</translation>
    </message>
    <message>
      <source>have {whom} take the hit instead, or cancel its own</source>
      <translation>{whom} subisce il colpo al suo posto, o annulla il proprio</translation>
    </message>
    <message>
      <source>have {whom} {change} terrain within {inches}″</source>
      <translation>{whom} {change} un elemento entro {inches}″</translation>
    </message>
    <message>
      <source>have {whom} {manner} {inches}″ {die}</source>
      <translation>{whom} {manner} {inches}″ {die}</translation>
    </message>
    <message>
      <source>have {whom} {state}</source>
      <translation>{whom} {state}</translation>
    </message>
    <message>
      <source>head</source>
      <translation>testa</translation>
    </message>
    <message>
      <source>height as a shooter</source>
      <translation>altezza come tiratore</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>non visibile</translation>
    </message>
    <message>
      <source>higher ground</source>
      <translation>terreno superiore</translation>
    </message>
    <message>
      <source>hill</source>
      <translation>collina</translation>
    </message>
    <message>
      <source>hits a model</source>
      <translation>colpisce un modello</translation>
    </message>
    <message>
      <source>house</source>
      <translation>casa</translation>
    </message>
    <message>
      <source>how a .dd2vtt holds secret doors; other programs show doors to the players</source>
      <translation>come salvare le porte segrete in un .dd2vtt; gli altri programmi mostrano le porte ai giocatori</translation>
    </message>
    <message>
      <source>how many to play (200)</source>
      <translation>quante giocarne (200)</translation>
    </message>
    <message>
      <source>if</source>
      <translation>se</translation>
    </message>
    <message>
      <source>if by now {whom} {so} {standing}</source>
      <translation>se a questo punto {whom} {so} {standing}</translation>
    </message>
    <message>
      <source>if it is the first</source>
      <translation>se è la prima</translation>
    </message>
    <message>
      <source>if that roll was a critical</source>
      <translation>se quel tiro è stato un critico</translation>
    </message>
    <message>
      <source>if {so}</source>
      <translation>se {so}</translation>
    </message>
    <message>
      <source>if {whom} {so} a base of {mm} mm or more</source>
      <translation>se {whom} {so} una basetta di {mm} mm o più</translation>
    </message>
    <message>
      <source>if {whom} {so} the keyword {keyword}</source>
      <translation>se {whom} {so} la parola chiave {keyword}</translation>
    </message>
    <message>
      <source>ignore</source>
      <translation>ignorare</translation>
    </message>
    <message>
      <source>ignore the modifier for {modifier}</source>
      <translation>ignora il modificatore per {modifier}</translation>
    </message>
    <message>
      <source>ignores armour</source>
      <translation>ignora l’armatura</translation>
    </message>
    <message>
      <source>immobile</source>
      <translation>immobilità</translation>
    </message>
    <message>
      <source>impact</source>
      <translation>impatto</translation>
    </message>
    <message>
      <source>impassable</source>
      <translation>invalicabile</translation>
    </message>
    <message>
      <source>in a draw</source>
      <translation>in pareggio</translation>
    </message>
    <message>
      <source>in a shaken warband</source>
      <translation>in una banda Scossa</translation>
    </message>
    <message>
      <source>in a trench</source>
      <translation>in una trincea</translation>
    </message>
    <message>
      <source>in all</source>
      <translation>in tutto</translation>
    </message>
    <message>
      <source>in any state</source>
      <translation>in qualsiasi stato</translation>
    </message>
    <message>
      <source>in cover from its opponent</source>
      <translation>in copertura dal suo avversario</translation>
    </message>
    <message>
      <source>in its enemy's deployment zone</source>
      <translation>nella zona di schieramento del suo nemico</translation>
    </message>
    <message>
      <source>in its own deployment zone</source>
      <translation>nella propria zona di schieramento</translation>
    </message>
    <message>
      <source>in its sight</source>
      <translation>nella sua visuale</translation>
    </message>
    <message>
      <source>in one activation</source>
      <translation>in un’attivazione</translation>
    </message>
    <message>
      <source>in one turn</source>
      <translation>in un turno</translation>
    </message>
    <message>
      <source>in or on</source>
      <translation>dentro o sopra</translation>
    </message>
    <message>
      <source>in place of fighting</source>
      <translation>invece di combattere</translation>
    </message>
    <message>
      <source>in place of its Dash</source>
      <translation>invece dello Scatto</translation>
    </message>
    <message>
      <source>in place of its Move</source>
      <translation>invece del Movimento</translation>
    </message>
    <message>
      <source>in place of shooting</source>
      <translation>invece di sparare</translation>
    </message>
    <message>
      <source>in round </source>
      <translation>al round </translation>
    </message>
    <message>
      <source>in sight</source>
      <translation>in vista</translation>
    </message>
    <message>
      <source>in the battle</source>
      <translation>nella battaglia</translation>
    </message>
    <message>
      <source>in turn </source>
      <translation>al turno </translation>
    </message>
    <message>
      <source>in turn {turn}</source>
      <translation>al turno {turn}</translation>
    </message>
    <message>
      <source>in {scene}</source>
      <translation>in «{scene}»</translation>
    </message>
    <message>
      <source>in {scene}, {why}</source>
      <translation>in «{scene}», {why}</translation>
    </message>
    <message>
      <source>inches</source>
      <translation>pollici</translation>
    </message>
    <message>
      <source>infection</source>
      <translation>infezione</translation>
    </message>
    <message>
      <source>infection marker</source>
      <translation>segnalino infezione</translation>
    </message>
    <message>
      <source>injury roll for a mine</source>
      <translation>tiro ferita per una mina</translation>
    </message>
    <message>
      <source>injury roll for the drop</source>
      <translation>tiro ferita per la caduta</translation>
    </message>
    <message>
      <source>into a melee</source>
      <translation>in una mischia</translation>
    </message>
    <message>
      <source>into cover or over an obstacle</source>
      <translation>contro un bersaglio in copertura o dietro un ostacolo</translation>
    </message>
    <message>
      <source>into play</source>
      <translation>in gioco</translation>
    </message>
    <message>
      <source>is</source>
      <translation>è</translation>
    </message>
    <message>
      <source>is activated</source>
      <translation>viene attivato</translation>
    </message>
    <message>
      <source>is charged</source>
      <translation>viene caricato</translation>
    </message>
    <message>
      <source>is deployed</source>
      <translation>viene schierato</translation>
    </message>
    <message>
      <source>is dropped by it</source>
      <translation>gli cade</translation>
    </message>
    <message>
      <source>is dropped by the other model</source>
      <translation>cade all’altro modello</translation>
    </message>
    <message>
      <source>is hit</source>
      <translation>viene colpito</translation>
    </message>
    <message>
      <source>is in play</source>
      <translation>è in gioco</translation>
    </message>
    <message>
      <source>is lost</source>
      <translation>è fallita</translation>
    </message>
    <message>
      <source>is met</source>
      <translation>è compiuta</translation>
    </message>
    <message>
      <source>is missed</source>
      <translation>viene mancato</translation>
    </message>
    <message>
      <source>is no longer within</source>
      <translation>non è più entro</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>non è</translation>
    </message>
    <message>
      <source>is not in play</source>
      <translation>non è in gioco</translation>
    </message>
    <message>
      <source>is open</source>
      <translation>è aperta</translation>
    </message>
    <message>
      <source>is out, or gone</source>
      <translation>è fuori combattimento, o non c’è più</translation>
    </message>
    <message>
      <source>is shut</source>
      <translation>è chiusa</translation>
    </message>
    <message>
      <source>is still standing</source>
      <translation>è ancora in piedi</translation>
    </message>
    <message>
      <source>is taken off the mat</source>
      <translation>lascia il tappetino</translation>
    </message>
    <message>
      <source>is wounded</source>
      <translation>viene ferito</translation>
    </message>
    <message>
      <source>it</source>
      <translation>questo modello</translation>
    </message>
    <message>
      <source>it cannot be read, because {why}</source>
      <translation>non si può leggere, perché {why}</translation>
    </message>
    <message>
      <source>it cannot be written, because {why}</source>
      <translation>non si può scrivere, perché {why}</translation>
    </message>
    <message>
      <source>it carries that marker until it {dropped}</source>
      <translation>trasporta quel segnalino finché non {dropped}</translation>
    </message>
    <message>
      <source>it declares XML entities, which no roster or catalogue needs</source>
      <translation>dichiara entità XML, che non servono a nessuna lista né a nessun catalogo</translation>
    </message>
    <message>
      <source>it does not give the size of its map</source>
      <translation>non indica le dimensioni della mappa</translation>
    </message>
    <message>
      <source>it fails embarrassingly</source>
      <translation>fallisce, e fa una figuraccia</translation>
    </message>
    <message>
      <source>it fails, and something breaks, usually the weapon</source>
      <translation>fallisce, e qualcosa si rompe, di solito l’arma</translation>
    </message>
    <message>
      <source>it has more than {megapixels} million pixels</source>
      <translation>ha più di {megapixels} milioni di pixel</translation>
    </message>
    <message>
      <source>it has more than {most} columns</source>
      <translation>ha più di {most} colonne</translation>
    </message>
    <message>
      <source>it has more than {most} figures</source>
      <translation>ha più di {most} miniature</translation>
    </message>
    <message>
      <source>it has more than {most} pieces of one kind</source>
      <translation>ha più di {most} elementi dello stesso tipo</translation>
    </message>
    <message>
      <source>it has more than {most} sides</source>
      <translation>ha più di {most} fazioni</translation>
    </message>
    <message>
      <source>it has more than {most} {what}</source>
      <translation>ha più di {most} {what}</translation>
    </message>
    <message>
      <source>it has no format version</source>
      <translation>manca la versione del formato</translation>
    </message>
    <message>
      <source>it holds a number that is infinite or NaN</source>
      <translation>contiene un numero infinito o NaN</translation>
    </message>
    <message>
      <source>it holds figures and no map. File &gt; Import adds them to a scene</source>
      <translation>contiene miniature e nessuna mappa. File &gt; Importa le aggiunge a una scena</translation>
    </message>
    <message>
      <source>it holds more than {most} catalogue files</source>
      <translation>contiene più di {most} file di catalogo</translation>
    </message>
    <message>
      <source>it holds more than {most} values</source>
      <translation>contiene più di {most} valori</translation>
    </message>
    <message>
      <source>it is Dungeon Scrawl's own save file, so export it there as a PNG picture or, if offered, as Universal VTT</source>
      <translation>è il salvataggio di Dungeon Scrawl, quindi esportalo da lì come immagine PNG o, se disponibile, come Universal VTT</translation>
    </message>
    <message>
      <source>it is Dungeondraft's own map file, so export it there as Universal VTT (.dd2vtt)</source>
      <translation>è il file di lavoro di Dungeondraft, quindi esportalo da lì come Universal VTT (.dd2vtt)</translation>
    </message>
    <message>
      <source>it is Trench Companion's share-link data, which has no stats, so use Export Data there instead</source>
      <translation>sono i dati di un link di Trench Companion, senza profili: lì usa invece Export Data</translation>
    </message>
    <message>
      <source>it is a Foundry scene, so export it as Universal VTT with an exporter module, or use its background picture</source>
      <translation>è una scena di Foundry, quindi esportala come Universal VTT con un modulo apposito, oppure usa la sua immagine di sfondo</translation>
    </message>
    <message>
      <source>it is a HEIC or AVIF photo, so export it as JPEG or PNG</source>
      <translation>è una foto HEIC o AVIF, quindi esportala come JPEG o PNG</translation>
    </message>
    <message>
      <source>it is a MapTool map or campaign, so export the map there as a PNG picture</source>
      <translation>è una mappa o una campagna di MapTool, quindi esporta da lì la mappa come immagine PNG</translation>
    </message>
    <message>
      <source>it is a PDF, so export a map's page as PNG or JPEG, or a roster as JSON or .ros from the program that made it</source>
      <translation>è un PDF, quindi esporta la pagina della mappa come PNG o JPEG, oppure la lista come JSON o .ros dal programma che l’ha creata</translation>
    </message>
    <message>
      <source>it is a Photoshop or GIMP document, so export it as PNG or JPEG</source>
      <translation>è un documento di Photoshop o GIMP, quindi esportalo come PNG o JPEG</translation>
    </message>
    <message>
      <source>it is a RAR, 7z or gzip archive, so unpack it first</source>
      <translation>è un archivio RAR, 7z o gzip, quindi prima estrailo</translation>
    </message>
    <message>
      <source>it is a Tiled map, so export it there as a PNG picture</source>
      <translation>è una mappa di Tiled, quindi esportala da lì come immagine PNG</translation>
    </message>
    <message>
      <source>it is a catalogue for another game than Trench Crusade</source>
      <translation>è il catalogo di un gioco diverso da Trench Crusade</translation>
    </message>
    <message>
      <source>it is a catalogue, which File &gt; Import adds to the library</source>
      <translation>è un catalogo, che File &gt; Importa aggiunge alla libreria</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>è una cartella</translation>
    </message>
    <message>
      <source>it is a folder with no .cat, .gst, .catz or .gstz files to read</source>
      <translation>è una cartella senza file .cat, .gst, .catz o .gstz da leggere</translation>
    </message>
    <message>
      <source>it is a library, which is imported from the Library panel</source>
      <translation>è una libreria, che si importa dal pannello Libreria</translation>
    </message>
    <message>
      <source>it is a picture, which can be dropped on an open mat as its background</source>
      <translation>è un’immagine, che puoi trascinare su un tappetino aperto come sfondo</translation>
    </message>
    <message>
      <source>it is a roster for another game than Trench Crusade</source>
      <translation>è una lista per un gioco diverso da Trench Crusade</translation>
    </message>
    <message>
      <source>it is a video, so export one frame as PNG or JPEG</source>
      <translation>è un video, quindi esportane un fotogramma come PNG o JPEG</translation>
    </message>
    <message>
      <source>it is a web page, so export a roster as JSON or .ros, or save a table as CSV</source>
      <translation>è una pagina web, quindi esporta la lista come JSON o .ros, oppure salva la tabella come CSV</translation>
    </message>
    <message>
      <source>it is an Excel workbook or another office document, and a cast list must be saved as CSV</source>
      <translation>è una cartella di Excel o un altro documento da ufficio, e un elenco di personaggi va salvato come CSV</translation>
    </message>
    <message>
      <source>it is an SVG drawing, so export it as PNG</source>
      <translation>è un disegno SVG, quindi esportalo come PNG</translation>
    </message>
    <message>
      <source>it is cut short, as by a download that did not finish</source>
      <translation>è troncato, come da un download interrotto</translation>
    </message>
    <message>
      <source>it is damaged ({detail})</source>
      <translation>è danneggiato ({detail})</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>è vuoto</translation>
    </message>
    <message>
      <source>it is for another game than this scenario</source>
      <translation>è per un gioco diverso da quello di questo scenario</translation>
    </message>
    <message>
      <source>it is larger than {megabytes} MB</source>
      <translation>supera {megabytes} MB</translation>
    </message>
    <message>
      <source>it is larger than {megabytes} MB, and is not a map</source>
      <translation>supera {megabytes} MB e non è una mappa</translation>
    </message>
    <message>
      <source>it is nested more than {levels} levels deep</source>
      <translation>ha più di {levels} livelli di annidamento</translation>
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation>ha troppi livelli di annidamento</translation>
    </message>
    <message>
      <source>it is no kind of file that the app reads; if it is a list or a roster, save it as UTF-8 text</source>
      <translation>non è un tipo di file che l’app legge; se è un elenco o una lista, salvalo come testo UTF-8</translation>
    </message>
    <message>
      <source>it is not a BattleScribe catalogue</source>
      <translation>non è un catalogo di BattleScribe</translation>
    </message>
    <message>
      <source>it is not a Myst Desktop library</source>
      <translation>non è una libreria di Myst Desktop</translation>
    </message>
    <message>
      <source>it is not a Myst Desktop scenario</source>
      <translation>non è uno scenario di Myst Desktop</translation>
    </message>
    <message>
      <source>it is not a PNG, JPEG or other picture that can be read</source>
      <translation>non è un’immagine PNG, JPEG o di altro tipo leggibile</translation>
    </message>
    <message>
      <source>it is not a scenario, a map or a roster, and has no “name” or “nome” column as a cast list does</source>
      <translation>non è uno scenario, una mappa o una lista, e non ha la colonna «name» o «nome» di un elenco di personaggi</translation>
    </message>
    <message>
      <source>it is not a scenario, a map, a roster or a cast list</source>
      <translation>non è uno scenario, una mappa, una lista o un elenco di personaggi</translation>
    </message>
    <message>
      <source>it is round {number} {bound}</source>
      <translation>è il round {number} {bound}</translation>
    </message>
    <message>
      <source>it is {attack}</source>
      <translation>è {attack}</translation>
    </message>
    <message>
      <source>it leaves the battle</source>
      <translation>lascia la battaglia</translation>
    </message>
    <message>
      <source>it leaves the battle with what it carries</source>
      <translation>lascia la battaglia con ciò che trasporta</translation>
    </message>
    <message>
      <source>it moves to within {reach}″ of {marker}</source>
      <translation>arriva entro {reach}″ da {marker}</translation>
    </message>
    <message>
      <source>it rolls {roll}</source>
      <translation>tira {roll}</translation>
    </message>
    <message>
      <source>it stopped the app when it was last opened</source>
      <translation>ha bloccato l’app l’ultima volta che è stato aperto</translation>
    </message>
    <message>
      <source>it succeeds</source>
      <translation>riesce</translation>
    </message>
    <message>
      <source>it succeeds, and overdoes it</source>
      <translation>riesce, fin troppo</translation>
    </message>
    <message>
      <source>it takes an action at {marker} within {reach}″, {replaces}</source>
      <translation>compie un’azione presso {marker} entro {reach}″, {replaces}</translation>
    </message>
    <message>
      <source>it takes this as an action, {replaces}, {repeatable}</source>
      <translation>la usa come azione, {replaces}, {repeatable}</translation>
    </message>
    <message>
      <source>it unpacks to more than {megabytes} MB</source>
      <translation>decompresso supera {megabytes} MB</translation>
    </message>
    <message>
      <source>it was saved by a newer Myst Desktop (format {version}; this one reads up to {known})</source>
      <translation>è stato salvato da un Myst Desktop più recente (formato {version}; questo legge fino a {known})</translation>
    </message>
    <message>
      <source>it would not open again, as {why}</source>
      <translation>non si riaprirebbe, perché {why}</translation>
    </message>
    <message>
      <source>it {event}</source>
      <translation>questo modello {event}</translation>
    </message>
    <message>
      <source>it {role} an injury roll from {cause}</source>
      <translation>{role} un tiro ferita per {cause}</translation>
    </message>
    <message>
      <source>item {id} refers to something that is not there</source>
      <translation>l’elemento {id} rimanda a qualcosa che non c’è</translation>
    </message>
    <message>
      <source>its Dash</source>
      <translation>lo Scatto</translation>
    </message>
    <message>
      <source>its Fight action</source>
      <translation>l’attacco in mischia</translation>
    </message>
    <message>
      <source>its Move</source>
      <translation>il Movimento</translation>
    </message>
    <message>
      <source>its Shoot action</source>
      <translation>l’attacco a distanza</translation>
    </message>
    <message>
      <source>its archive holds a path that leads outside it</source>
      <translation>il suo archivio contiene un percorso che porta al di fuori</translation>
    </message>
    <message>
      <source>its attack hits {marker}</source>
      <translation>il suo attacco colpisce {marker}</translation>
    </message>
    <message>
      <source>its cast list has headers but no characters</source>
      <translation>il suo elenco ha le intestazioni ma nessun personaggio</translation>
    </message>
    <message>
      <source>its catalogue has more than {most} entries</source>
      <translation>il suo catalogo ha più di {most} voci</translation>
    </message>
    <message>
      <source>its catalogue lists no units, weapons, kit or abilities</source>
      <translation>il suo catalogo non elenca unità, armi, equipaggiamento né abilità</translation>
    </message>
    <message>
      <source>its difficulty</source>
      <translation>la sua Difficoltà</translation>
    </message>
    <message>
      <source>its dungeon has no rooms</source>
      <translation>il suo dungeon non ha stanze</translation>
    </message>
    <message>
      <source>its effect is your call</source>
      <translation>l’effetto lo decidi tu</translation>
    </message>
    <message>
      <source>its end</source>
      <translation>alla sua fine</translation>
    </message>
    <message>
      <source>its enemies</source>
      <translation>i suoi nemici</translation>
    </message>
    <message>
      <source>its enemy</source>
      <translation>un suo nemico</translation>
    </message>
    <message>
      <source>its house has more than {most} storeys</source>
      <translation>la sua casa ha più di {most} piani</translation>
    </message>
    <message>
      <source>its house has no rooms</source>
      <translation>la sua casa non ha stanze</translation>
    </message>
    <message>
      <source>its house has two floors at level {level}</source>
      <translation>la sua casa ha due piani con il numero {level}</translation>
    </message>
    <message>
      <source>its map is {width} × {height} cells, and a mat has at most {most} each way</source>
      <translation>la sua mappa è di {width} × {height} caselle, e un tappetino ne ha al massimo {most} per lato</translation>
    </message>
    <message>
      <source>its melee weapons</source>
      <translation>alle sue armi da mischia</translation>
    </message>
    <message>
      <source>its models have more than {most} weapons, keywords and abilities in all</source>
      <translation>i suoi modelli hanno in tutto più di {most} tra armi, parole chiave e abilità</translation>
    </message>
    <message>
      <source>its name must end in one of {known}</source>
      <translation>il nome deve finire con una di queste estensioni: {known}</translation>
    </message>
    <message>
      <source>its nearest enemy</source>
      <translation>il suo nemico più vicino</translation>
    </message>
    <message>
      <source>its next activation ends</source>
      <translation>alla fine della sua prossima attivazione</translation>
    </message>
    <message>
      <source>its notes</source>
      <translation>le note</translation>
    </message>
    <message>
      <source>its own side</source>
      <translation>la sua banda</translation>
    </message>
    <message>
      <source>its ranged weapons</source>
      <translation>alle sue armi a distanza</translation>
    </message>
    <message>
      <source>its rooms have more than {most} cells</source>
      <translation>le sue stanze hanno più di {most} caselle</translation>
    </message>
    <message>
      <source>its side</source>
      <translation>la sua fazione</translation>
    </message>
    <message>
      <source>its side {so} {role}</source>
      <translation>la sua fazione {so} {role}</translation>
    </message>
    <message>
      <source>its side {so} {side}</source>
      <translation>la sua fazione {so} {side}</translation>
    </message>
    <message>
      <source>its walls have more than {most} points</source>
      <translation>i suoi muri hanno più di {most} punti</translation>
    </message>
    <message>
      <source>its warband has no models</source>
      <translation>la sua banda non ha modelli</translation>
    </message>
    <message>
      <source>its zip archive does not hold exactly one roster</source>
      <translation>il suo archivio zip non contiene esattamente una lista</translation>
    </message>
    <message>
      <source>its zip archive holds a path that leads outside it</source>
      <translation>il suo archivio zip contiene un percorso che porta al di fuori</translation>
    </message>
    <message>
      <source>its zip archive is cut short or corrupt</source>
      <translation>il suo archivio zip è troncato o corrotto</translation>
    </message>
    <message>
      <source>jump</source>
      <translation>salto</translation>
    </message>
    <message>
      <source>kept {kept}</source>
      <translation>tenuti {kept}</translation>
    </message>
    <message>
      <source>ladder</source>
      <translation>scala a pioli</translation>
    </message>
    <message>
      <source>last time</source>
      <translation>la volta scorsa</translation>
    </message>
    <message>
      <source>lay a mine in</source>
      <translation>piazza una mina in</translation>
    </message>
    <message>
      <source>lay down</source>
      <translation>da stendere</translation>
    </message>
    <message>
      <source>layers</source>
      <translation>livelli</translation>
    </message>
    <message>
      <source>lead</source>
      <translation>vantaggio</translation>
    </message>
    <message>
      <source>leaves</source>
      <translation>lascia</translation>
    </message>
    <message>
      <source>left</source>
      <translation>a sinistra</translation>
    </message>
    <message>
      <source>left arm</source>
      <translation>braccio sinistro</translation>
    </message>
    <message>
      <source>left leg</source>
      <translation>gamba sinistra</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>escluso</translation>
    </message>
    <message>
      <source>left to the GM</source>
      <translation>al Master</translation>
    </message>
    <message>
      <source>let it deploy {where} {inches}″ if over {apart}″ from all enemies</source>
      <translation>può schierarsi {where} {inches}″ se a più di {apart}″ da ogni nemico</translation>
    </message>
    <message>
      <source>let it {what}</source>
      <translation>può {what}</translation>
    </message>
    <message>
      <source>let its weapon {weapon} {change} {keyword}</source>
      <translation>fai {change} {keyword} alla sua arma {weapon}</translation>
    </message>
    <message>
      <source>let {holder} {change} {keyword}</source>
      <translation>fai {change} {keyword} {holder}</translation>
    </message>
    <message>
      <source>let {whom} take {action} again</source>
      <translation>{whom} può ripetere {action}</translation>
    </message>
    <message>
      <source>likely</source>
      <translation>probabile</translation>
    </message>
    <message>
      <source>lintel</source>
      <translation>architrave</translation>
    </message>
    <message>
      <source>long range</source>
      <translation>lunga gittata</translation>
    </message>
    <message>
      <source>long range at {inches}″</source>
      <translation>lunga gittata, {inches}″</translation>
    </message>
    <message>
      <source>look</source>
      <translation>guarda</translation>
    </message>
    <message>
      <source>lose</source>
      <translation>perdere</translation>
    </message>
    <message>
      <source>loses {names}</source>
      <translation>perde {names}</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>fallita</translation>
    </message>
    <message>
      <source>low wall</source>
      <translation>muretto</translation>
    </message>
    <message>
      <source>lying Down</source>
      <translation>Atterrato</translation>
    </message>
    <message>
      <source>m</source>
      <translation>m</translation>
    </message>
    <message>
      <source>made after a charge</source>
      <translation>fatto dopo una carica</translation>
    </message>
    <message>
      <source>made after a diving charge</source>
      <translation>fatto dopo una carica in tuffo</translation>
    </message>
    <message>
      <source>made with the off hand</source>
      <translation>fatto con la mano secondaria</translation>
    </message>
    <message>
      <source>make a Dash</source>
      <translation>fare uno Scatto</translation>
    </message>
    <message>
      <source>make a Move</source>
      <translation>fare un Movimento</translation>
    </message>
    <message>
      <source>make a charge</source>
      <translation>caricare</translation>
    </message>
    <message>
      <source>make a melee attack</source>
      <translation>attaccare in mischia</translation>
    </message>
    <message>
      <source>make a ranged attack</source>
      <translation>attaccare a distanza</translation>
    </message>
    <message>
      <source>make a retreat</source>
      <translation>ritirarsi</translation>
    </message>
    <message>
      <source>make the roll {change}</source>
      <translation>rendi il tiro {change}</translation>
    </message>
    <message>
      <source>makes</source>
      <translation>infligge</translation>
    </message>
    <message>
      <source>mark {whom} until {until}</source>
      <translation>marca {whom} fino {until}</translation>
    </message>
    <message>
      <source>marker left by this injury</source>
      <translation>segnalino lasciato da questa ferita</translation>
    </message>
    <message>
      <source>may be activated again</source>
      <translation>può essere attivato di nuovo</translation>
    </message>
    <message>
      <source>melee</source>
      <translation>mischia</translation>
    </message>
    <message>
      <source>met</source>
      <translation>compiuta</translation>
    </message>
    <message>
      <source>mine</source>
      <translation>mina</translation>
    </message>
    <message>
      <source>misses a model</source>
      <translation>manca un modello</translation>
    </message>
    <message>
      <source>model</source>
      <translation>modello</translation>
    </message>
    <message>
      <source>model (or itself)</source>
      <translation>modello (o sé stesso)</translation>
    </message>
    <message>
      <source>monument</source>
      <translation>monumento</translation>
    </message>
    <message>
      <source>more than {most} of its walls end in one cell</source>
      <translation>più di {most} muri finiscono nella stessa casella</translation>
    </message>
    <message>
      <source>move up to</source>
      <translation>si muove al massimo di</translation>
    </message>
    <message>
      <source>move {count} {marker} markers from {whom} to {to} as {becoming} markers</source>
      <translation>{whom} cede {count} segnalini {marker}, e {to} li riceve come segnalini {becoming}</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>si muove</translation>
    </message>
    <message>
      <source>moving</source>
      <translation>movimento</translation>
    </message>
    <message>
      <source>moving and {action}</source>
      <translation>movimento e {action}</translation>
    </message>
    <message>
      <source>mud</source>
      <translation>fango</translation>
    </message>
    <message>
      <source>negate</source>
      <translation>negare</translation>
    </message>
    <message>
      <source>no action</source>
      <translation>nessuna azione</translation>
    </message>
    <message>
      <source>no effect</source>
      <translation>nessun effetto</translation>
    </message>
    <message>
      <source>no melee weapon</source>
      <translation>senza armi da mischia</translation>
    </message>
    <message>
      <source>no plan yet</source>
      <translation>nessuna mossa</translation>
    </message>
    <message>
      <source>nobody</source>
      <translation>nessuno</translation>
    </message>
    <message>
      <source>none of</source>
      <translation>non c’è nessuna tra</translation>
    </message>
    <message>
      <source>none of {whose} is left standing</source>
      <translation>tra {whose} non ne resta in piedi nessuna</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>casella normale</translation>
    </message>
    <message>
      <source>not RISKY</source>
      <translation>non RISCHIOSO</translation>
    </message>
    <message>
      <source>not available now</source>
      <translation>ora non disponibile</translation>
    </message>
    <message>
      <source>not end the activation if it fails</source>
      <translation>tale da non chiudere l’attivazione se fallisce</translation>
    </message>
    <message>
      <source>not every</source>
      <translation>non ogni</translation>
    </message>
    <message>
      <source>not yet activated</source>
      <translation>non ancora attivato</translation>
    </message>
    <message>
      <source>nothing happens</source>
      <translation>non succede nulla</translation>
    </message>
    <message>
      <source>nothing is left to do</source>
      <translation>non resta altro da fare</translation>
    </message>
    <message>
      <source>now {names}</source>
      <translation>ora {names}</translation>
    </message>
    <message>
      <source>number of injury dice added up</source>
      <translation>numero di dadi ferita sommati</translation>
    </message>
    <message>
      <source>objective</source>
      <translation>obiettivo</translation>
    </message>
    <message>
      <source>objectives</source>
      <translation>obiettivi</translation>
    </message>
    <message>
      <source>obstructed</source>
      <translation>ostruita</translation>
    </message>
    <message>
      <source>of all the models (itself too)</source>
      <translation>tra tutti i modelli (sé compreso)</translation>
    </message>
    <message>
      <source>of any side</source>
      <translation>di una fazione qualsiasi</translation>
    </message>
    <message>
      <source>of its blessings</source>
      <translation>delle sue benedizioni</translation>
    </message>
    <message>
      <source>of its blood markers</source>
      <translation>dei suoi segnalini sangue</translation>
    </message>
    <message>
      <source>of its enemies</source>
      <translation>tra i nemici</translation>
    </message>
    <message>
      <source>of its friends (itself too)</source>
      <translation>tra gli alleati (sé compreso)</translation>
    </message>
    <message>
      <source>of its infection markers</source>
      <translation>dei suoi segnalini infezione</translation>
    </message>
    <message>
      <source>of its other friends</source>
      <translation>tra gli altri alleati</translation>
    </message>
    <message>
      <source>of its own models</source>
      <translation>dei propri modelli</translation>
    </message>
    <message>
      <source>of its side</source>
      <translation>della sua fazione</translation>
    </message>
    <message>
      <source>of the enemy side</source>
      <translation>della fazione nemica</translation>
    </message>
    <message>
      <source>of the enemy's models</source>
      <translation>dei modelli nemici</translation>
    </message>
    <message>
      <source>of the other models</source>
      <translation>tra gli altri modelli</translation>
    </message>
    <message>
      <source>of the other model’s blood markers</source>
      <translation>dei segnalini sangue dell’altro modello</translation>
    </message>
    <message>
      <source>of the other model’s infection markers</source>
      <translation>dei segnalini infezione dell’altro modello</translation>
    </message>
    <message>
      <source>off the mat</source>
      <translation>fuori dal tappetino</translation>
    </message>
    <message>
      <source>off-hand</source>
      <translation>arma secondaria</translation>
    </message>
    <message>
      <source>on difficult or dangerous ground</source>
      <translation>su terreno difficile o pericoloso</translation>
    </message>
    <message>
      <source>on high ground</source>
      <translation>in posizione sopraelevata</translation>
    </message>
    <message>
      <source>on its feet</source>
      <translation>in piedi</translation>
    </message>
    <message>
      <source>on points</source>
      <translation>ai punti</translation>
    </message>
    <message>
      <source>on reaching {count} {of} {by} {within}:</source>
      <translation>arrivando a {count} {of} {by} {within}:</translation>
    </message>
    <message>
      <source>on the table</source>
      <translation>sul tavolo</translation>
    </message>
    <message>
      <source>on top of</source>
      <translation>in cima a</translation>
    </message>
    <message>
      <source>once</source>
      <translation>una volta sola</translation>
    </message>
    <message>
      <source>once a game</source>
      <translation>una volta per partita</translation>
    </message>
    <message>
      <source>once a round</source>
      <translation>una volta per round</translation>
    </message>
    <message>
      <source>once a turn</source>
      <translation>una volta per turno</translation>
    </message>
    <message>
      <source>once an activation</source>
      <translation>una volta per attivazione</translation>
    </message>
    <message>
      <source>once for each side</source>
      <translation>una volta per fazione</translation>
    </message>
    <message>
      <source>once its side has won</source>
      <translation>quando la sua fazione ha vinto</translation>
    </message>
    <message>
      <source>one of its models has more than {most} weapons, keywords or abilities</source>
      <translation>uno dei suoi modelli ha più di {most} armi, parole chiave o abilità</translation>
    </message>
    <message>
      <source>one seed gives one result (1)</source>
      <translation>lo stesso seme dà lo stesso risultato (1)</translation>
    </message>
    <message>
      <source>one that began this activation Down</source>
      <translation>uno che ha iniziato Atterrato questa attivazione</translation>
    </message>
    <message>
      <source>one that charged this turn</source>
      <translation>uno che ha caricato in questo turno</translation>
    </message>
    <message>
      <source>one that has taken an enemy out before</source>
      <translation>uno che ha già eliminato un nemico</translation>
    </message>
    <message>
      <source>one that moved in this activation</source>
      <translation>uno che si è mosso in questa attivazione</translation>
    </message>
    <message>
      <source>only {figure}</source>
      <translation>la sola miniatura {figure}</translation>
    </message>
    <message>
      <source>open</source>
      <translation>normale</translation>
    </message>
    <message>
      <source>open door</source>
      <translation>porta aperta</translation>
    </message>
    <message>
      <source>open the app; the word itself can be left out</source>
      <translation>apre l’app; la parola si può omettere</translation>
    </message>
    <message>
      <source>open the door</source>
      <translation>apri la porta</translation>
    </message>
    <message>
      <source>open window</source>
      <translation>finestra aperta</translation>
    </message>
    <message>
      <source>opening the door</source>
      <translation>apertura della porta</translation>
    </message>
    <message>
      <source>opens</source>
      <translation>si apre</translation>
    </message>
    <message>
      <source>opens the door</source>
      <translation>apre la porta</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>facoltativa</translation>
    </message>
    <message>
      <source>or earlier</source>
      <translation>o uno precedente</translation>
    </message>
    <message>
      <source>or later</source>
      <translation>o uno successivo</translation>
    </message>
    <message>
      <source>other details</source>
      <translation>altri dettagli</translation>
    </message>
    <message>
      <source>other friend</source>
      <translation>altro alleato</translation>
    </message>
    <message>
      <source>other model</source>
      <translation>altro modello</translation>
    </message>
    <message>
      <source>otherwise</source>
      <translation>altrimenti</translation>
    </message>
    <message>
      <source>out</source>
      <translation>fuori</translation>
    </message>
    <message>
      <source>out of play</source>
      <translation>fuori gioco</translation>
    </message>
    <message>
      <source>out of range</source>
      <translation>fuori gittata</translation>
    </message>
    <message>
      <source>out of the fight</source>
      <translation>fuori combattimento</translation>
    </message>
    <message>
      <source>paralysed</source>
      <translation>paralisi</translation>
    </message>
    <message>
      <source>passes a RISKY roll</source>
      <translation>supera un tiro RISCHIOSO</translation>
    </message>
    <message>
      <source>passes its morale test</source>
      <translation>supera il Test di Morale</translation>
    </message>
    <message>
      <source>passes to the other model</source>
      <translation>passa all’altro modello</translation>
    </message>
    <message>
      <source>past {name}</source>
      <translation>oltre {name}</translation>
    </message>
    <message>
      <source>pay {amount} blood from {whose}, but none with {unless}</source>
      <translation>paga {amount} sangue, preso tra {whose}, ma non da chi ha {unless}</translation>
    </message>
    <message>
      <source>pay {amount} {markers}</source>
      <translation>paga {amount} {markers}</translation>
    </message>
    <message>
      <source>permission is denied, or another program has it locked</source>
      <translation>manca il permesso, o un altro programma lo tiene bloccato</translation>
    </message>
    <message>
      <source>pick its target in a melee</source>
      <translation>scegliere il bersaglio in una mischia</translation>
    </message>
    <message>
      <source>pick up to {most} {kin} within {inches}″ of {whom}, {only}, {in_sight}, with keyword {keyword}</source>
      <translation>scegli un {kin} (al massimo {most}) entro {inches}″ da {whom}, {only}, {in_sight}, con parola chiave {keyword}</translation>
    </message>
    <message>
      <source>pillar</source>
      <translation>colonna</translation>
    </message>
    <message>
      <source>place {amount} × {marker} {where}</source>
      <translation>piazza {amount} × {marker} {where}</translation>
    </message>
    <message>
      <source>play each example, and write a picture</source>
      <translation>gioca ogni esempio e scrive un’immagine</translation>
    </message>
    <message>
      <source>plus D3″</source>
      <translation>più D3″</translation>
    </message>
    <message>
      <source>plus D6″</source>
      <translation>più D6″</translation>
    </message>
    <message>
      <source>point</source>
      <translation>punta</translation>
    </message>
    <message>
      <source>point of Armour</source>
      <translation>punto di Armatura</translation>
    </message>
    <message>
      <source>points</source>
      <translation>punti</translation>
    </message>
    <message>
      <source>possible</source>
      <translation>possibile</translation>
    </message>
    <message>
      <source>price of a bloodbath</source>
      <translation>costo di un bagno di sangue</translation>
    </message>
    <message>
      <source>print a JSON summary of a file</source>
      <translation>stampa un riepilogo JSON di un file</translation>
    </message>
    <message>
      <source>processes to play in (one a core, up to 8)</source>
      <translation>processi in cui giocare (uno per core, fino a 8)</translation>
    </message>
    <message>
      <source>prone</source>
      <translation>a terra</translation>
    </message>
    <message>
      <source>puts a model Down</source>
      <translation>lascia Atterrato un modello</translation>
    </message>
    <message>
      <source>ramp</source>
      <translation>rampa</translation>
    </message>
    <message>
      <source>re-roll {result}</source>
      <translation>ripeti il tiro dopo {result}</translation>
    </message>
    <message>
      <source>reach</source>
      <translation>reach</translation>
    </message>
    <message>
      <source>reaches an enemy with a charge</source>
      <translation>raggiunge un nemico in carica</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>pronto</translation>
    </message>
    <message>
      <source>record a deed worth {points} VP for {to} {once}, called {title}</source>
      <translation>segna un’impresa da {points} PV per {to} {once}, chiamata {title}</translation>
    </message>
    <message>
      <source>remind the GM of this rule’s text</source>
      <translation>ricorda al Master il testo di questa regola</translation>
    </message>
    <message>
      <source>remove that marker</source>
      <translation>rimuovi quel segnalino</translation>
    </message>
    <message>
      <source>remove {marker} markers from {whom}: {count}</source>
      <translation>{whom} perde segnalini {marker}: {count}</translation>
    </message>
    <message>
      <source>retreats</source>
      <translation>si ritira</translation>
    </message>
    <message>
      <source>retreats from a model</source>
      <translation>si ritira da un modello</translation>
    </message>
    <message>
      <source>reveal that secret</source>
      <translation>rivela quel segreto</translation>
    </message>
    <message>
      <source>reveal the hidden figure {figure}</source>
      <translation>rivela la miniatura nascosta {figure}</translation>
    </message>
    <message>
      <source>right</source>
      <translation>a destra</translation>
    </message>
    <message>
      <source>right arm</source>
      <translation>braccio destro</translation>
    </message>
    <message>
      <source>right leg</source>
      <translation>gamba destra</translation>
    </message>
    <message>
      <source>right, ahead and left</source>
      <translation>a destra, avanti e a sinistra</translation>
    </message>
    <message>
      <source>rock</source>
      <translation>roccia</translation>
    </message>
    <message>
      <source>roll a D6, and on {least} or more</source>
      <translation>tira un D6, e con {least} o più</translation>
    </message>
    <message>
      <source>roll an injury for {whom} at {dice} dice, with {keywords}</source>
      <translation>{whom} subisce un tiro ferita con {dice} ai DADI, con {keywords}</translation>
    </message>
    <message>
      <source>round {number} starts</source>
      <translation>inizia il round {number}</translation>
    </message>
    <message>
      <source>rubble</source>
      <translation>macerie</translation>
    </message>
    <message>
      <source>ruin</source>
      <translation>rovina</translation>
    </message>
    <message>
      <source>ruined wall</source>
      <translation>muro in rovina</translation>
    </message>
    <message>
      <source>sandbags</source>
      <translation>sacchi di sabbia</translation>
    </message>
    <message>
      <source>scenes</source>
      <translation>scene</translation>
    </message>
    <message>
      <source>score for {to} 1 VP for each {ducats} ducats and each {glory} glory that {whom} costs</source>
      <translation>assegna per {to} 1 PV ogni {ducats} ducati e ogni {glory} gloria che {whom} costa</translation>
    </message>
    <message>
      <source>score {points} VP for {to}</source>
      <translation>assegna {points} PV per {to}</translation>
    </message>
    <message>
      <source>score {points} VP for {to}, up to {most} {within}</source>
      <translation>assegna {points} PV per {to}, fino a {most} {within}</translation>
    </message>
    <message>
      <source>screens</source>
      <translation>ostacola la vista</translation>
    </message>
    <message>
      <source>sea</source>
      <translation>mare</translation>
    </message>
    <message>
      <source>second diagonal</source>
      <translation>seconda diagonale</translation>
    </message>
    <message>
      <source>seen or not</source>
      <translation>in vista o no</translation>
    </message>
    <message>
      <source>shallow water</source>
      <translation>acqua bassa</translation>
    </message>
    <message>
      <source>shoot and fight in one activation</source>
      <translation>sparare e combattere nella stessa attivazione</translation>
    </message>
    <message>
      <source>shoot while engaged</source>
      <translation>sparare mentre è ingaggiato</translation>
    </message>
    <message>
      <source>shooting</source>
      <translation>attacco a distanza</translation>
    </message>
    <message>
      <source>shoots {name}</source>
      <translation>tira a {name}</translation>
    </message>
    <message>
      <source>shot at</source>
      <translation>bersaglio di un attacco a distanza</translation>
    </message>
    <message>
      <source>show the GM a note, saying {text}</source>
      <translation>mostra al Master una nota, che dice {text}</translation>
    </message>
    <message>
      <source>shut the door</source>
      <translation>chiudi la porta</translation>
    </message>
    <message>
      <source>shuts</source>
      <translation>si chiude</translation>
    </message>
    <message>
      <source>sides</source>
      <translation>fazioni</translation>
    </message>
    <message>
      <source>sill</source>
      <translation>davanzale</translation>
    </message>
    <message>
      <source>sits this scene out</source>
      <translation>salta questa scena</translation>
    </message>
    <message>
      <source>slips away</source>
      <translation>si sfila</translation>
    </message>
    <message>
      <source>slope</source>
      <translation>pendio</translation>
    </message>
    <message>
      <source>some of</source>
      <translation>c’è almeno una tra</translation>
    </message>
    <message>
      <source>spell</source>
      <translation>incantesimo</translation>
    </message>
    <message>
      <source>sprinting</source>
      <translation>scatto</translation>
    </message>
    <message>
      <source>stairs</source>
      <translation>scale</translation>
    </message>
    <message>
      <source>stand up</source>
      <translation>da rialzare</translation>
    </message>
    <message>
      <source>stand up ## by itself</source>
      <translation>si rialza</translation>
    </message>
    <message>
      <source>stand up with all its Movement</source>
      <translation>rialzarsi con tutto il suo Movimento</translation>
    </message>
    <message>
      <source>standing</source>
      <translation>in piedi</translation>
    </message>
    <message>
      <source>stands up</source>
      <translation>si rialza</translation>
    </message>
    <message>
      <source>start the counter {label} at {rounds} {rounds:round|rounds}, {shown}</source>
      <translation>avvia il contatore {label} da {rounds} {rounds:round|round}, {shown}</translation>
    </message>
    <message>
      <source>stays behind</source>
      <translation>resta indietro</translation>
    </message>
    <message>
      <source>still</source>
      <translation>sul posto</translation>
    </message>
    <message>
      <source>still open</source>
      <translation>in corso</translation>
    </message>
    <message>
      <source>stop the figure there</source>
      <translation>ferma lì la miniatura</translation>
    </message>
    <message>
      <source>storeys</source>
      <translation>piani</translation>
    </message>
    <message>
      <source>straight to {end}</source>
      <translation>dritto fino a {end}</translation>
    </message>
    <message>
      <source>stunned</source>
      <translation>stordimento</translation>
    </message>
    <message>
      <source>succeed with no dice</source>
      <translation>riuscito senza dadi</translation>
    </message>
    <message>
      <source>success</source>
      <translation>successo</translation>
    </message>
    <message>
      <source>such as 2, or 3d10</source>
      <translation>es. 2, o 3d10</translation>
    </message>
    <message>
      <source>such as {example}</source>
      <translation>es. {example}</translation>
    </message>
    <message>
      <source>suffers</source>
      <translation>subisce</translation>
    </message>
    <message>
      <source>survives an injury roll</source>
      <translation>sopravvive a un tiro ferita</translation>
    </message>
    <message>
      <source>swamp</source>
      <translation>palude</translation>
    </message>
    <message>
      <source>sword</source>
      <translation>spada</translation>
    </message>
    <message>
      <source>take an extra action</source>
      <translation>fare un’azione extra</translation>
    </message>
    <message>
      <source>take away heal cure</source>
      <translation>togli rimuovi cura guarisci</translation>
    </message>
    <message>
      <source>take off</source>
      <translation>da togliere</translation>
    </message>
    <message>
      <source>take this rule’s mark from {whom}</source>
      <translation>{whom} non è più marcato da questa regola</translation>
    </message>
    <message>
      <source>take {whom} off the table, {to}</source>
      <translation>{whom} lascia il tavolo, {to}</translation>
    </message>
    <message>
      <source>taken off</source>
      <translation>assente</translation>
    </message>
    <message>
      <source>takes a model Out of Action</source>
      <translation>mette un modello Fuori Combattimento</translation>
    </message>
    <message>
      <source>takes damage</source>
      <translation>subisce danni</translation>
    </message>
    <message>
      <source>tallest part {way}</source>
      <translation>parte più alta {way}</translation>
    </message>
    <message>
      <source>template</source>
      <translation>area di effetto</translation>
    </message>
    <message>
      <source>terrain or a mine</source>
      <translation>il terreno o una mina</translation>
    </message>
    <message>
      <source>that is Out of Action</source>
      <translation>Fuori Combattimento</translation>
    </message>
    <message>
      <source>that is not Out of Action</source>
      <translation>non Fuori Combattimento</translation>
    </message>
    <message>
      <source>that marker</source>
      <translation>quel segnalino</translation>
    </message>
    <message>
      <source>that marker {so} claimed {by}</source>
      <translation>quel segnalino {so} rivendicato {by}</translation>
    </message>
    <message>
      <source>the GM ticks it on the scoreboard</source>
      <translation>il Master la spunta sul segnapunti</translation>
    </message>
    <message>
      <source>the GM's ruling</source>
      <translation>una decisione del Master</translation>
    </message>
    <message>
      <source>the GM’s figures</source>
      <translation>le miniature del Master</translation>
    </message>
    <message>
      <source>the ability's owner</source>
      <translation>chi ha l’abilità</translation>
    </message>
    <message>
      <source>the active model</source>
      <translation>il modello attivo</translation>
    </message>
    <message>
      <source>the attack {so} the keyword {keyword}</source>
      <translation>l’attacco {so} la parola chiave {keyword}</translation>
    </message>
    <message>
      <source>the attack {so} {fact}</source>
      <translation>l’attacco {so} {fact}</translation>
    </message>
    <message>
      <source>the attacking side</source>
      <translation>la fazione attaccante</translation>
    </message>
    <message>
      <source>the battle ends</source>
      <translation>alla fine della battaglia</translation>
    </message>
    <message>
      <source>the battle reaches {event}</source>
      <translation>la battaglia arriva {event}</translation>
    </message>
    <message>
      <source>the bottom corner of {cell}</source>
      <translation>{cell} (angolo in basso)</translation>
    </message>
    <message>
      <source>the bottom edge</source>
      <translation>il bordo inferiore</translation>
    </message>
    <message>
      <source>the bottom-left corner of {cell}</source>
      <translation>{cell} (angolo in basso a sinistra)</translation>
    </message>
    <message>
      <source>the bottom-right corner of {cell}</source>
      <translation>{cell} (angolo in basso a destra)</translation>
    </message>
    <message>
      <source>the cause {so} {source}</source>
      <translation>la causa {so} {source}</translation>
    </message>
    <message>
      <source>the change could be chance</source>
      <translation>la differenza può dipendere dal caso</translation>
    </message>
    <message>
      <source>the change is more than chance</source>
      <translation>la differenza non dipende solo dal caso</translation>
    </message>
    <message>
      <source>the charge die</source>
      <translation>il dado di carica</translation>
    </message>
    <message>
      <source>the computer's secret</source>
      <translation>segreto del computer</translation>
    </message>
    <message>
      <source>the counter {label} runs out</source>
      <translation>scade il contatore {label}</translation>
    </message>
    <message>
      <source>the damage dice of “{weapon}”</source>
      <translation>i dadi di danno di «{weapon}»</translation>
    </message>
    <message>
      <source>the defending side</source>
      <translation>la fazione in difesa</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>il disco è pieno</translation>
    </message>
    <message>
      <source>the door {door} {lies}</source>
      <translation>la porta {door} {lies}</translation>
    </message>
    <message>
      <source>the drive is not answering, or has been removed</source>
      <translation>l’unità non risponde, o è stata rimossa</translation>
    </message>
    <message>
      <source>the drive is read-only</source>
      <translation>l’unità è di sola lettura</translation>
    </message>
    <message>
      <source>the east zone</source>
      <translation>la zona est</translation>
    </message>
    <message>
      <source>the end of a turn</source>
      <translation>alla fine di un turno</translation>
    </message>
    <message>
      <source>the end of deployment</source>
      <translation>alla fine dello schieramento</translation>
    </message>
    <message>
      <source>the enemy side</source>
      <translation>la fazione nemica</translation>
    </message>
    <message>
      <source>the figure {figure} {standing}</source>
      <translation>la miniatura {figure} {standing}</translation>
    </message>
    <message>
      <source>the goal {outcome}</source>
      <translation>la missione {outcome}</translation>
    </message>
    <message>
      <source>the height of a fall</source>
      <translation>l’altezza di una caduta</translation>
    </message>
    <message>
      <source>the layer {layer} {in_play}</source>
      <translation>il livello {layer} {in_play}</translation>
    </message>
    <message>
      <source>the left corner of {cell}</source>
      <translation>{cell} (angolo sinistro)</translation>
    </message>
    <message>
      <source>the left edge</source>
      <translation>il bordo sinistro</translation>
    </message>
    <message>
      <source>the model</source>
      <translation>al modello</translation>
    </message>
    <message>
      <source>the model opposite</source>
      <translation>il modello che ha di fronte</translation>
    </message>
    <message>
      <source>the model with this ability</source>
      <translation>il modello con questa abilità</translation>
    </message>
    <message>
      <source>the move or fall {so} of {inches}″ or more</source>
      <translation>il movimento o la caduta {so} di {inches}″ o più</translation>
    </message>
    <message>
      <source>the move {so} {fact}</source>
      <translation>il movimento {so} {fact}</translation>
    </message>
    <message>
      <source>the name is too long, or has a letter that this drive does not allow</source>
      <translation>il nome è troppo lungo, o contiene un carattere che questa unità non ammette</translation>
    </message>
    <message>
      <source>the next turn ends</source>
      <translation>alla fine del prossimo turno</translation>
    </message>
    <message>
      <source>the north zone</source>
      <translation>la zona nord</translation>
    </message>
    <message>
      <source>the number of {marker} left is {so} {count}</source>
      <translation>di {marker} ne restano {so} {count}</translation>
    </message>
    <message>
      <source>the off-hand weapon</source>
      <translation>arma secondaria</translation>
    </message>
    <message>
      <source>the other model</source>
      <translation>l’altro modello</translation>
    </message>
    <message>
      <source>the other model {so} within {inches}″ of {whom}</source>
      <translation>l’altro modello {so} entro {inches}″ da {whom}</translation>
    </message>
    <message>
      <source>the other model {so} {relation}</source>
      <translation>l’altro modello {so} {relation}</translation>
    </message>
    <message>
      <source>the other model's side</source>
      <translation>la fazione dell’altro modello</translation>
    </message>
    <message>
      <source>the players’ figures</source>
      <translation>le miniature dei giocatori</translation>
    </message>
    <message>
      <source>the right corner of {cell}</source>
      <translation>{cell} (angolo destro)</translation>
    </message>
    <message>
      <source>the right edge</source>
      <translation>il bordo destro</translation>
    </message>
    <message>
      <source>the rules of {names}</source>
      <translation>le regole di {names}</translation>
    </message>
    <message>
      <source>the south zone</source>
      <translation>la zona sud</translation>
    </message>
    <message>
      <source>the start of a turn</source>
      <translation>all’inizio di un turno</translation>
    </message>
    <message>
      <source>the starting place of {side}</source>
      <translation>il punto di partenza di {side}</translation>
    </message>
    <message>
      <source>the system says: {detail}</source>
      <translation>il sistema dice: {detail}</translation>
    </message>
    <message>
      <source>the table for shots (under the cog in the Game tab)</source>
      <translation>la tabella degli attacchi a distanza (sotto l’ingranaggio, in Gioco)</translation>
    </message>
    <message>
      <source>the target is Down</source>
      <translation>bersaglio Atterrato</translation>
    </message>
    <message>
      <source>the top corner of {cell}</source>
      <translation>{cell} (angolo in alto)</translation>
    </message>
    <message>
      <source>the top edge</source>
      <translation>il bordo superiore</translation>
    </message>
    <message>
      <source>the top-left corner of {cell}</source>
      <translation>{cell} (angolo in alto a sinistra)</translation>
    </message>
    <message>
      <source>the top-right corner of {cell}</source>
      <translation>{cell} (angolo in alto a destra)</translation>
    </message>
    <message>
      <source>the trigger’s own text, or else the pinned note’s</source>
      <translation>il testo dell’innesco, oppure quello della nota sul tappetino</translation>
    </message>
    <message>
      <source>the warband of {side} has fled</source>
      <translation>la banda «{side}» è fuggita</translation>
    </message>
    <message>
      <source>the warband of {side} is wiped out</source>
      <translation>la banda «{side}» è annientata</translation>
    </message>
    <message>
      <source>the warband {event}</source>
      <translation>la banda {event}</translation>
    </message>
    <message>
      <source>the warbands, not the table</source>
      <translation>la forza delle bande, non il tavolo</translation>
    </message>
    <message>
      <source>the weapon {so} called {name}</source>
      <translation>l’arma {so} chiamata {name}</translation>
    </message>
    <message>
      <source>the west zone</source>
      <translation>la zona ovest</translation>
    </message>
    <message>
      <source>the wound limit for “out of the fight”</source>
      <translation>la soglia di ferita per «fuori combattimento»</translation>
    </message>
    <message>
      <source>the zone "{label}"</source>
      <translation>la zona «{label}»</translation>
    </message>
    <message>
      <source>then</source>
      <translation>allora</translation>
    </message>
    <message>
      <source>there is no such file or folder</source>
      <translation>il file o la cartella non esiste</translation>
    </message>
    <message>
      <source>things</source>
      <translation>oggetti</translation>
    </message>
    <message>
      <source>thinking…</source>
      <translation>sta pensando…</translation>
    </message>
    <message>
      <source>this activation ends</source>
      <translation>alla fine di questa attivazione</translation>
    </message>
    <message>
      <source>this turn ends</source>
      <translation>alla fine di questo turno</translation>
    </message>
    <message>
      <source>this {so} turn {turn} {span}</source>
      <translation>questo {so} il turno {turn} {span}</translation>
    </message>
    <message>
      <source>thorns</source>
      <translation>rovi</translation>
    </message>
    <message>
      <source>tick {tick}</source>
      <translation>battuta {tick}</translation>
    </message>
    <message>
      <source>times</source>
      <translation>volte</translation>
    </message>
    <message>
      <source>to Dash</source>
      <translation>per lo Scatto</translation>
    </message>
    <message>
      <source>to attack</source>
      <translation>per attaccare</translation>
    </message>
    <message>
      <source>to be better placed next turn</source>
      <translation>per essere in posizione migliore al prossimo turno</translation>
    </message>
    <message>
      <source>to be contested</source>
      <translation>da stabilire</translation>
    </message>
    <message>
      <source>to climb</source>
      <translation>per arrampicarsi</translation>
    </message>
    <message>
      <source>to close in on {name}</source>
      <translation>per incalzare {name}</translation>
    </message>
    <message>
      <source>to deploy first</source>
      <translation>per chi schiera prima</translation>
    </message>
    <message>
      <source>to dive</source>
      <translation>per la carica in tuffo</translation>
    </message>
    <message>
      <source>to exactly</source>
      <translation>esattamente a</translation>
    </message>
    <message>
      <source>to fight</source>
      <translation>per combattere</translation>
    </message>
    <message>
      <source>to get a shot at {name}</source>
      <translation>per avere {name} a tiro</translation>
    </message>
    <message>
      <source>to get nearer to {goal}</source>
      <translation>per avvicinarsi a {goal}</translation>
    </message>
    <message>
      <source>to get out of harm's way</source>
      <translation>per mettersi al riparo</translation>
    </message>
    <message>
      <source>to hold {goal} from a better place</source>
      <translation>per tenere {goal} da un punto migliore</translation>
    </message>
    <message>
      <source>to jump</source>
      <translation>per saltare</translation>
    </message>
    <message>
      <source>to reach {goal}</source>
      <translation>per raggiungere {goal}</translation>
    </message>
    <message>
      <source>to shoot</source>
      <translation>per sparare</translation>
    </message>
    <message>
      <source>to shoot at {name} from cover</source>
      <translation>per sparare a {name} dalla copertura</translation>
    </message>
    <message>
      <source>to shoot down on {name}</source>
      <translation>per sparare a {name} dall’alto</translation>
    </message>
    <message>
      <source>to test morale first</source>
      <translation>per il primo Test di Morale</translation>
    </message>
    <message>
      <source>to {place}</source>
      <translation>fino a {place}</translation>
    </message>
    <message>
      <source>token</source>
      <translation>segnalino</translation>
    </message>
    <message>
      <source>touching terrain</source>
      <translation>a contatto con un elemento scenico</translation>
    </message>
    <message>
      <source>touching the table's edge</source>
      <translation>a contatto col bordo del tavolo</translation>
    </message>
    <message>
      <source>treat {result} as {instead}</source>
      <translation>tratta {result} come {instead}</translation>
    </message>
    <message>
      <source>tree</source>
      <translation>albero</translation>
    </message>
    <message>
      <source>trench</source>
      <translation>trincea</translation>
    </message>
    <message>
      <source>turn</source>
      <translation>gira</translation>
    </message>
    <message>
      <source>turn {turn}</source>
      <translation>turno {turn}</translation>
    </message>
    <message>
      <source>turned {degrees}° clockwise</source>
      <translation>rotazione di {degrees}° in senso orario</translation>
    </message>
    <message>
      <source>turning</source>
      <translation>rotazione</translation>
    </message>
    <message>
      <source>turns running</source>
      <translation>turni di fila</translation>
    </message>
    <message>
      <source>typed as a total</source>
      <translation>scritto come totale</translation>
    </message>
    <message>
      <source>typed total</source>
      <translation>totale scritto</translation>
    </message>
    <message>
      <source>under</source>
      <translation>meno di</translation>
    </message>
    <message>
      <source>unhurt</source>
      <translation>senza ferite</translation>
    </message>
    <message>
      <source>unseen target</source>
      <translation>bersaglio non in vista</translation>
    </message>
    <message>
      <source>until another does</source>
      <translation>finché non lo fa un altro</translation>
    </message>
    <message>
      <source>until it is brought on again</source>
      <translation>finché non viene fatto rientrare</translation>
    </message>
    <message>
      <source>up</source>
      <translation>in alto</translation>
    </message>
    <message>
      <source>up-left</source>
      <translation>in alto a sinistra</translation>
    </message>
    <message>
      <source>up-right</source>
      <translation>in alto a destra</translation>
    </message>
    <message>
      <source>victory points: {scores}</source>
      <translation>Punti Vittoria: {scores}</translation>
    </message>
    <message>
      <source>wait</source>
      <translation>aspetta</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>in attesa</translation>
    </message>
    <message>
      <source>wall</source>
      <translation>muro</translation>
    </message>
    <message>
      <source>weapon</source>
      <translation>arma</translation>
    </message>
    <message>
      <source>weapons’ range</source>
      <translation>gittata delle armi</translation>
    </message>
    <message>
      <source>what is carried {how}</source>
      <translation>il carico {how}</translation>
    </message>
    <message>
      <source>where it stands</source>
      <translation>dove si trova</translation>
    </message>
    <message>
      <source>where the other model stands</source>
      <translation>dove si trova l’altro modello</translation>
    </message>
    <message>
      <source>who goes first</source>
      <translation>chi inizia</translation>
    </message>
    <message>
      <source>wholly in its enemy's deployment zone</source>
      <translation>interamente nella zona di schieramento del suo nemico</translation>
    </message>
    <message>
      <source>wholly in its own deployment zone</source>
      <translation>interamente nella propria zona di schieramento</translation>
    </message>
    <message>
      <source>window</source>
      <translation>finestra</translation>
    </message>
    <message>
      <source>with blessings</source>
      <translation>con benedizioni</translation>
    </message>
    <message>
      <source>with blood markers</source>
      <translation>con segnalini sangue</translation>
    </message>
    <message>
      <source>with infection markers</source>
      <translation>con segnalini infezione</translation>
    </message>
    <message>
      <source>with no die</source>
      <translation>senza dado</translation>
    </message>
    <message>
      <source>with no enemy</source>
      <translation>senza nemici</translation>
    </message>
    <message>
      <source>within 1″ of an enemy</source>
      <translation>entro 1″ da un nemico</translation>
    </message>
    <message>
      <source>wooden floor</source>
      <translation>tavolato</translation>
    </message>
    <message>
      <source>wounds ({where}: {damage}+)</source>
      <translation>ferite ({where}: {damage}+)</translation>
    </message>
    <message>
      <source>wounds a model</source>
      <translation>ferisce un modello</translation>
    </message>
    <message>
      <source>write FILE in the format of OUT's extension</source>
      <translation>scrive FILE nel formato dell’estensione di OUT</translation>
    </message>
    <message>
      <source>zone of {side}</source>
      <translation>zona di {side}</translation>
    </message>
    <message>
      <source>{abilities:join= + } + 3d10, and the chance of the best roll</source>
      <translation>{abilities:join= + } + 3d10, e la probabilità del tiro migliore</translation>
    </message>
    <message>
      <source>{across:.0} × {down:.0} cm</source>
      <translation>{across:.0} × {down:.0} cm</translation>
    </message>
    <message>
      <source>{across} and {down} {corner}</source>
      <translation>{across} e {down} rispetto a {corner}</translation>
    </message>
    <message>
      <source>{across} × {down}</source>
      <translation>{across} × {down}</translation>
    </message>
    <message>
      <source>{action}  (N)</source>
      <translation>{action}  (N)</translation>
    </message>
    <message>
      <source>{action}: {why}</source>
      <translation>{action}: {why}</translation>
    </message>
    <message>
      <source>{along}, and {rise} down: {straight} in a straight line</source>
      <translation>{along}, e {rise} più in basso: {straight} in linea retta</translation>
    </message>
    <message>
      <source>{along}, and {rise} up: {straight} in a straight line</source>
      <translation>{along}, e {rise} più in alto: {straight} in linea retta</translation>
    </message>
    <message>
      <source>{amount:+} to the total: {reason}</source>
      <translation>{amount:+} al totale: {reason}</translation>
    </message>
    <message>
      <source>{amount:+} {amount:die|dice}: {reason}</source>
      <translation>{amount:+} {amount:DADO|DADI}: {reason}</translation>
    </message>
    <message>
      <source>{amount:+} {reason}</source>
      <translation>{amount:+} {reason}</translation>
    </message>
    <message>
      <source>{bonus:+}</source>
      <translation>{bonus:+}</translation>
    </message>
    <message>
      <source>{cells}″</source>
      <translation>{cells}″</translation>
    </message>
    <message>
      <source>{cell} {inches}</source>
      <translation>{cell} {inches}</translation>
    </message>
    <message>
      <source>{chance:%}</source>
      <translation>{chance:%}</translation>
    </message>
    <message>
      <source>{clause}: earlier</source>
      <translation>{clause}: sposta su</translation>
    </message>
    <message>
      <source>{clause}: later</source>
      <translation>{clause}: sposta giù</translation>
    </message>
    <message>
      <source>{clause}: remove</source>
      <translation>{clause}: rimuovi</translation>
    </message>
    <message>
      <source>{counter} counts down from {rounds}.</source>
      <translation>{counter}: il contatore parte da {rounds}.</translation>
    </message>
    <message>
      <source>{counter} has run out.</source>
      <translation>{counter}: tempo scaduto.</translation>
    </message>
    <message>
      <source>{counter} takes effect, and counts down from {rounds}.</source>
      <translation>{counter} ha effetto; il contatore riparte da {rounds}.</translation>
    </message>
    <message>
      <source>{counter} · {where}</source>
      <translation>{counter} · {where}</translation>
    </message>
    <message>
      <source>{counter}: roll {dice} for how long it lasts</source>
      <translation>{counter}: tira {dice} per la durata</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>e {count} in più</translation>
    </message>
    <message>
      <source>{count} more {count:line is|lines are} in the app.</source>
      <translation>Nell’app {count:c’è|ci sono} ancora {count} {count:riga|righe}.</translation>
    </message>
    <message>
      <source>{count} more: see the arrows</source>
      <translation>Altre {count}: segui le frecce</translation>
    </message>
    <message>
      <source>{count} selected</source>
      <translation>Miniature selezionate: {count}</translation>
    </message>
    <message>
      <source>{count} things</source>
      <translation>{count} oggetti</translation>
    </message>
    <message>
      <source>{count} wall {count:segment lies|segments lie} outside the map, which is clipped.</source>
      <translation>{count} {count:tratto di muro è|tratti di muro sono} fuori dalla mappa, che viene tagliata.</translation>
    </message>
    <message>
      <source>{count} {count:character|characters}.</source>
      <translation>{count} {count:personaggio|personaggi}.</translation>
    </message>
    <message>
      <source>{count} {count:die|dice} adding up to {sum}</source>
      <translation>{count} {count:dado|dadi} con somma {sum}</translation>
    </message>
    <message>
      <source>{count} {count:door is|doors are} widened, so that a figure can pass.</source>
      <translation>{count} {count:porta viene allargata|porte vengono allargate}, perché una miniatura possa passare.</translation>
    </message>
    <message>
      <source>{count} {count:door or window has|doors and windows have} no length.</source>
      <translation>{count} {count:porta o finestra ha|tra porte e finestre hanno} lunghezza zero.</translation>
    </message>
    <message>
      <source>{count} {count:door or window lies|doors and windows lie} outside the map.</source>
      <translation>{count} {count:porta o finestra è|tra porte e finestre sono} fuori dalla mappa.</translation>
    </message>
    <message>
      <source>{count} {count:doorway has|doorways have} no door.</source>
      <translation>{count} {count:passaggio è|passaggi sono} senza porta.</translation>
    </message>
    <message>
      <source>{count} {count:door|doors}.</source>
      <translation>{count} {count:porta|porte}.</translation>
    </message>
    <message>
      <source>{count} {count:figure finds no room, and waits|figures find no room, and wait} off the mat.</source>
      <translation>{count} {count:miniatura non trova posto e attende|miniature non trovano posto e attendono} fuori dal tappetino.</translation>
    </message>
    <message>
      <source>{count} {count:flight|flights} of stairs.</source>
      <translation>{count} {count:rampa|rampe} di scale.</translation>
    </message>
    <message>
      <source>{count} {count:light|lights}, which the rules do not use.</source>
      <translation>{count} {count:luce|luci}, che le regole non usano.</translation>
    </message>
    <message>
      <source>{count} {count:model has|models have} not been activated.</source>
      <translation>{count} {count:modello è|modelli sono} ancora da attivare.</translation>
    </message>
    <message>
      <source>{count} {count:model is|models are} still to be deployed.</source>
      <translation>{count} {count:modello è|modelli sono} ancora da schierare.</translation>
    </message>
    <message>
      <source>{count} {count:model|models} with no name.</source>
      <translation>{count} {count:modello|modelli} senza nome.</translation>
    </message>
    <message>
      <source>{count} {count:model|models}, for {cost}.</source>
      <translation>{count} {count:modello|modelli}, per {cost}.</translation>
    </message>
    <message>
      <source>{count} {count:model|models}.</source>
      <translation>{count} {count:modello|modelli}.</translation>
    </message>
    <message>
      <source>{count} {count:note or column|notes or columns} outside the dungeon.</source>
      <translation>{count} {count:nota o colonna|note o colonne} fuori dal dungeon.</translation>
    </message>
    <message>
      <source>{count} {count:note|notes} for the GM.</source>
      <translation>{count} {count:nota|note} per il Master.</translation>
    </message>
    <message>
      <source>{count} {count:page|pages}</source>
      <translation>{count} {count:pagina|pagine}</translation>
    </message>
    <message>
      <source>{count} {count:pillar|pillars} or solid {count:object|objects}.</source>
      <translation>{count} {count:colonna|colonne} o {count:oggetto solido|oggetti solidi}.</translation>
    </message>
    <message>
      <source>{count} {count:pool|pools} of water.</source>
      <translation>{count} {count:pozza|pozze} d’acqua.</translation>
    </message>
    <message>
      <source>{count} {count:portal is|portals are} not closed, and taken for {count:a window|windows}. The file does not tell windows from open doors.</source>
      <translation>{count} {count:varco non chiuso, letto come finestra|varchi non chiusi, letti come finestre}. Il file non distingue le finestre dalle porte aperte.</translation>
    </message>
    <message>
      <source>{count} {count:portal is|portals are} not closed, and taken for {count:an open door|open doors}. The file does not tell windows from open doors.</source>
      <translation>{count} {count:varco non chiuso, letto come porta aperta|varchi non chiusi, letti come porte aperte}. Il file non distingue le finestre dalle porte aperte.</translation>
    </message>
    <message>
      <source>{count} {count:portal shares|portals share} a doorway with another, and {count:is|are} merged with it.</source>
      <translation>{count} {count:varco condivide|varchi condividono} il vano con un altro, e vi {count:viene unito|vengono uniti}.</translation>
    </message>
    <message>
      <source>{count} {count:roll|rolls} made for you</source>
      <translation>{count} {count:tiro fatto|tiri fatti} dall’app</translation>
    </message>
    <message>
      <source>{count} {count:room|rooms} on {storeys} {storeys:storey|storeys}.</source>
      <translation>{count} {count:stanza|stanze} su {storeys} {storeys:piano|piani}.</translation>
    </message>
    <message>
      <source>{count} {count:storey|storeys}</source>
      <translation>{count} {count:piano|piani}</translation>
    </message>
    <message>
      <source>{count} {count:thing lies|things lie} in the middle, or {count:has its|have their} copy already, and {count:is|are} not doubled.</source>
      <translation>{count} {count:elemento sta|elementi stanno} nel mezzo o {count:ha|hanno} già la copia, e non {count:viene raddoppiato|vengono raddoppiati}.</translation>
    </message>
    <message>
      <source>{count} {count:wall|walls}.</source>
      <translation>{count} {count:muro|muri}.</translation>
    </message>
    <message>
      <source>{count} {count:window|windows}.</source>
      <translation>{count} {count:finestra|finestre}.</translation>
    </message>
    <message>
      <source>{damage} damage ({terms}), less armour.</source>
      <translation>Danni: {damage} ({terms}), meno l’armatura.</translation>
    </message>
    <message>
      <source>{deed} covers {names}.</source>
      <translation>{deed} investe {names}.</translation>
    </message>
    <message>
      <source>{degrees}°</source>
      <translation>{degrees}°</translation>
    </message>
    <message>
      <source>{depth} deep</source>
      <translation>profondità {depth}</translation>
    </message>
    <message>
      <source>{dice} = {total}</source>
      <translation>{dice} = {total}</translation>
    </message>
    <message>
      <source>{dice} {kind}</source>
      <translation>{dice} {kind}</translation>
    </message>
    <message>
      <source>{dice}, and {face} on the d{sides}</source>
      <translation>{dice}, e {face} sul d{sides}</translation>
    </message>
    <message>
      <source>{dice}, the GM's {own:+} = {total}</source>
      <translation>{dice}, {own:+} del Master = {total}</translation>
    </message>
    <message>
      <source>{dice}, then {points:+}</source>
      <translation>{dice}, poi {points:+}</translation>
    </message>
    <message>
      <source>{dice}, {bonus:+} = {total}</source>
      <translation>{dice}, {bonus:+} = {total}</translation>
    </message>
    <message>
      <source>{dice}: a triple</source>
      <translation>{dice}: un tris</translation>
    </message>
    <message>
      <source>{dice}: {result}</source>
      <translation>{dice}: {result}</translation>
    </message>
    <message>
      <source>{dice}; then {part}</source>
      <translation>{dice}; poi {part}</translation>
    </message>
    <message>
      <source>{dice}; {parts}</source>
      <translation>{dice}; {parts}</translation>
    </message>
    <message>
      <source>{dice}; {points:+} to the total: {parts}</source>
      <translation>{dice}; {points:+} al totale: {parts}</translation>
    </message>
    <message>
      <source>{ducats} {ducats:ducat|ducats}</source>
      <translation>{ducats} {ducats:ducato|ducati}</translation>
    </message>
    <message>
      <source>{ducats} {ducats:ducat|ducats} and {glory} glory</source>
      <translation>{ducats} {ducats:ducato|ducati} e {glory} gloria</translation>
    </message>
    <message>
      <source>{edition}, {turns} {turns:turn|turns}.</source>
      <translation>{edition}, {turns} {turns:turno|turni}.</translation>
    </message>
    <message>
      <source>{faces}, keeping {kept}</source>
      <translation>{faces}, tenendo {kept}</translation>
    </message>
    <message>
      <source>{faces}: {name}</source>
      <translation>{faces}: {name}</translation>
    </message>
    <message>
      <source>{file} already exists. Replace it?</source>
      <translation>{file} esiste già. Sostituirlo?</translation>
    </message>
    <message>
      <source>{file} comes with the source code.</source>
      <translation>{file} si trova nel codice sorgente.</translation>
    </message>
    <message>
      <source>{file} holds all the scenes. Choose another name.</source>
      <translation>{file} contiene tutte le scene. Scegli un altro nome.</translation>
    </message>
    <message>
      <source>{file} is open in another window, so this is a copy.</source>
      <translation>{file} è aperto in un’altra finestra, quindi questa è una copia.</translation>
    </message>
    <message>
      <source>{file} is open in another window.</source>
      <translation>{file} è aperto in un’altra finestra.</translation>
    </message>
    <message>
      <source>{file} is open on {computer}, so this is a copy.</source>
      <translation>{file} è aperto su {computer}, quindi questa è una copia.</translation>
    </message>
    <message>
      <source>{first}
{second}</source>
      <translation>{first}
{second}</translation>
    </message>
    <message>
      <source>{first} The same at {places}.</source>
      <translation>{first} Lo stesso in {places}.</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} e {last}</translation>
    </message>
    <message>
      <source>{first} and {second} {times} times</source>
      <translation>{first} e {second} per {times} volte</translation>
    </message>
    <message>
      <source>{first}–{last}</source>
      <translation>{first}–{last}</translation>
    </message>
    <message>
      <source>{game}, {count} scenes</source>
      <translation>{game}, {count} scene</translation>
    </message>
    <message>
      <source>{height} high</source>
      <translation>altezza {height}</translation>
    </message>
    <message>
      <source>{inches:.0}″ of trench</source>
      <translation>{inches:.0}″ di trincea</translation>
    </message>
    <message>
      <source>{inches}″</source>
      <translation>{inches}″</translation>
    </message>
    <message>
      <source>{inches}″ = {parts:join= + }</source>
      <translation>{inches}″ = {parts:join= + }</translation>
    </message>
    <message>
      <source>{inches}″ from an earlier target, and the limit is 6″.</source>
      <translation>A {inches}″ da un bersaglio precedente, e il limite è 6″.</translation>
    </message>
    <message>
      <source>{inches}″ of height</source>
      <translation>{inches}″ di dislivello</translation>
    </message>
    <message>
      <source>{inches}″ to {place}</source>
      <translation>{inches}″ fino a {place}</translation>
    </message>
    <message>
      <source>{inches}″, flying</source>
      <translation>{inches}″, in volo</translation>
    </message>
    <message>
      <source>{keep} dice, added up</source>
      <translation>{keep} dadi, sommati</translation>
    </message>
    <message>
      <source>{keyword}: one more blood marker on {name}.</source>
      <translation>{keyword}: un segnalino sangue in più su {name}.</translation>
    </message>
    <message>
      <source>{keyword}: one more infection marker on {name}.</source>
      <translation>{keyword}: un altro segnalino infezione su {name}.</translation>
    </message>
    <message>
      <source>{label} on {name}</source>
      <translation>{label} su {name}</translation>
    </message>
    <message>
      <source>{layer}: {switch}</source>
      <translation>{layer}: {switch}</translation>
    </message>
    <message>
      <source>{least} or more</source>
      <translation>{least} o più</translation>
    </message>
    <message>
      <source>{left} of {pm} PM left.</source>
      <translation>Ha {left} PM su {pm}.</translation>
    </message>
    <message>
      <source>{left} of {pm} PM left. Diagonals: {count}, so the next costs {next}.</source>
      <translation>Ha {left} PM su {pm}. Diagonali: {count}, la prossima costa {next}.</translation>
    </message>
    <message>
      <source>{limit}: {effects}</source>
      <translation>{limit} → {effects}</translation>
    </message>
    <message>
      <source>{line} (taken back)</source>
      <translation>{line} (annullato)</translation>
    </message>
    <message>
      <source>{line}, {how}</source>
      <translation>{line}, {how}</translation>
    </message>
    <message>
      <source>{list}: remove number {number}</source>
      <translation>{list}: rimuovi il numero {number}</translation>
    </message>
    <message>
      <source>{lost:.1} of {size}</source>
      <translation>{lost:.1} su {size}</translation>
    </message>
    <message>
      <source>{lost} of {of} models are Down or Out of Action.</source>
      <translation>Modelli Atterrati o Fuori Combattimento: {lost} su {of}.</translation>
    </message>
    <message>
      <source>{lost}/{all} fallen</source>
      <translation>{lost}/{all} caduti</translation>
    </message>
    <message>
      <source>{lost}/{all}: morale</source>
      <translation>{lost}/{all}: morale</translation>
    </message>
    <message>
      <source>{many} {whose} are in the area {area}</source>
      <translation>nell’area {area} {many} {whose}</translation>
    </message>
    <message>
      <source>{marker} is hit.</source>
      <translation>Colpito: {marker}.</translation>
    </message>
    <message>
      <source>{marker} is placed at {place}.</source>
      <translation>Piazzato in {place}: {marker}.</translation>
    </message>
    <message>
      <source>{marker} is removed.</source>
      <translation>Rimosso: {marker}.</translation>
    </message>
    <message>
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message>
      <source>{metres} m, {cells} {cells:cell|cells}</source>
      <translation>{metres} m, {cells} {cells:casella|caselle}</translation>
    </message>
    <message>
      <source>{metres} m, {verdict}</source>
      <translation>{metres} m, linea {verdict}</translation>
    </message>
    <message>
      <source>{metres} m, {verdict}.</source>
      <translation>{metres} m, linea di tiro {verdict}.</translation>
    </message>
    <message>
      <source>{metres} m, {verdict}: {share}% in view.</source>
      <translation>{metres} m, linea di tiro {verdict}: {share}% in vista.</translation>
    </message>
    <message>
      <source>{most} MB of drawing, text and log</source>
      <translation>{most} MB di disegno, testo e registro</translation>
    </message>
    <message>
      <source>{most} MB, with its pictures</source>
      <translation>{most} MB, immagini comprese</translation>
    </message>
    <message>
      <source>{most} values of drawing, text and log</source>
      <translation>{most} valori di disegno, testo e registro</translation>
    </message>
    <message>
      <source>{move} {corner}</source>
      <translation>{move} rispetto a {corner}</translation>
    </message>
    <message>
      <source>{n:+}</source>
      <translation>{n:+}</translation>
    </message>
    <message>
      <source>{n:+} {n:die|dice}</source>
      <translation>{n:+} {n:DADO|DADI}</translation>
    </message>
    <message>
      <source>{n:round|rounds}</source>
      <translation>{n:round|round}</translation>
    </message>
    <message>
      <source>{n:turn|turns}</source>
      <translation>{n:turno|turni}</translation>
    </message>
    <message>
      <source>{names:join= and } tie at {total}, and roll again.</source>
      <translation>{names:join= e } pareggiano a {total} e tirano di nuovo.</translation>
    </message>
    <message>
      <source>{names}: {condition}.</source>
      <translation>{names}: {condition}.</translation>
    </message>
    <message>
      <source>{name} (sprinted)</source>
      <translation>{name} (in scatto)</translation>
    </message>
    <message>
      <source>{name} ({place})</source>
      <translation>{name} ({place})</translation>
    </message>
    <message>
      <source>{name} ({total}); {other} takes the other place</source>
      <translation>{name} ({total}); l’altro posto va a {other}</translation>
    </message>
    <message>
      <source>{name} acts on a whim.</source>
      <translation>{name} agisce a caso.</translation>
    </message>
    <message>
      <source>{name} adjusts its move.</source>
      <translation>{name} corregge il movimento.</translation>
    </message>
    <message>
      <source>{name} aims at</source>
      <translation>{name} mira a</translation>
    </message>
    <message>
      <source>{name} and its partner act before the enemy can.</source>
      <translation>{name} e il suo compagno agiscono prima del nemico.</translation>
    </message>
    <message>
      <source>{name} and {other} are still in a melee.</source>
      <translation>{name} e {other} sono ancora in mischia.</translation>
    </message>
    <message>
      <source>{name} and {other} have not fought this round.</source>
      <translation>{name} e {other} non hanno combattuto in questo round.</translation>
    </message>
    <message>
      <source>{name} and {other} share a cell. Alt-drag one of them aside.</source>
      <translation>{name} e {other} sono nella stessa casella. Sposta una miniatura con Alt+trascina.</translation>
    </message>
    <message>
      <source>{name} at {place}</source>
      <translation>{name} in {place}</translation>
    </message>
    <message>
      <source>{name} attacks</source>
      <translation>{name} attacca</translation>
    </message>
    <message>
      <source>{name} attacks {marker}: with what?</source>
      <translation>{name} attacca {marker}: con cosa?</translation>
    </message>
    <message>
      <source>{name} attacks {target}</source>
      <translation>{name} attacca {target}</translation>
    </message>
    <message>
      <source>{name} attacks {target} ({weapon})</source>
      <translation>{name} attacca {target} ({weapon})</translation>
    </message>
    <message>
      <source>{name} belongs to another game.</source>
      <translation>{name} appartiene a un altro gioco.</translation>
    </message>
    <message>
      <source>{name} breaks off.</source>
      <translation>{name} si disingaggia.</translation>
    </message>
    <message>
      <source>{name} can see that place.</source>
      <translation>{name} vede quel punto.</translation>
    </message>
    <message>
      <source>{name} cannot get past {target}, who has fallen and is taken off the mat.</source>
      <translation>{name} non riesce a superare {target}, che è fuori combattimento e lascia il tappetino.</translation>
    </message>
    <message>
      <source>{name} cannot stand in {place}.</source>
      <translation>{name} non può stare in {place}.</translation>
    </message>
    <message>
      <source>{name} cannot stand there. {why}</source>
      <translation>{name} non può stare lì. {why}</translation>
    </message>
    <message>
      <source>{name} cannot stand up: {why}</source>
      <translation>{name} non può rialzarsi: {why}</translation>
    </message>
    <message>
      <source>{name} casts {spell}, which does more than a weapon would.</source>
      <translation>{name} lancia {spell}, che rende più di un’arma.</translation>
    </message>
    <message>
      <source>{name} charges {targets}</source>
      <translation>{name} carica {targets}</translation>
    </message>
    <message>
      <source>{name} claims {marker}.</source>
      <translation>{name} rivendica {marker}.</translation>
    </message>
    <message>
      <source>{name} comes within {inches}″ of {marker}.</source>
      <translation>{name} arriva entro {inches}″ da {marker}.</translation>
    </message>
    <message>
      <source>{name} could be here first (tick {tick}).</source>
      <translation>{name} potrebbe arrivare prima (battuta {tick}).</translation>
    </message>
    <message>
      <source>{name} counts as activated.</source>
      <translation>{name} conta come modello già attivato.</translation>
    </message>
    <message>
      <source>{name} declared {declared}, not {action}. Only the declared action is allowed.</source>
      <translation>{name} ha dichiarato {declared}, non {action}. Vale solo l’azione dichiarata.</translation>
    </message>
    <message>
      <source>{name} declares a retreat, and stays where it is.</source>
      <translation>{name} dichiara una ritirata e resta dov’è.</translation>
    </message>
    <message>
      <source>{name} defends against {attacker}'s {total}</source>
      <translation>{name} si difende da {attacker} ({total})</translation>
    </message>
    <message>
      <source>{name} defuses a mine: {piece}.</source>
      <translation>{name} disinnesca una mina: {piece}.</translation>
    </message>
    <message>
      <source>{name} deploys at {place}.</source>
      <translation>{name} si schiera in {place}.</translation>
    </message>
    <message>
      <source>{name} did not declare moving.</source>
      <translation>{name} non ha dichiarato il movimento.</translation>
    </message>
    <message>
      <source>{name} does not beat {total}, and is caught.</source>
      <translation>{name} non supera {total} e non riesce a scappare.</translation>
    </message>
    <message>
      <source>{name} does not get away.</source>
      <translation>{name} non riesce a ritirarsi.</translation>
    </message>
    <message>
      <source>{name} does something else: resolve it yourself.</source>
      <translation>{name} fa qualcos’altro: risolvilo tu.</translation>
    </message>
    <message>
      <source>{name} drops the action.</source>
      <translation>{name} rinuncia all’azione.</translation>
    </message>
    <message>
      <source>{name} drops {inches}″, to {place}.</source>
      <translation>{name} cade per {inches}″, in {place}.</translation>
    </message>
    <message>
      <source>{name} drops {marker} at {place}.</source>
      <translation>{name} lascia cadere {marker} in {place}.</translation>
    </message>
    <message>
      <source>{name} engages {target}: {pm} PM</source>
      <translation>{name} ingaggia {target}: {pm} PM</translation>
    </message>
    <message>
      <source>{name} escapes: there is no combat.</source>
      <translation>{name} scappa: niente combattimento.</translation>
    </message>
    <message>
      <source>{name} falls prone.</source>
      <translation>{name} cade a terra.</translation>
    </message>
    <message>
      <source>{name} falls short: it needed {inches}″.</source>
      <translation>{name} non arriva: servivano {inches}″.</translation>
    </message>
    <message>
      <source>{name} flees</source>
      <translation>{name} tenta di scappare</translation>
    </message>
    <message>
      <source>{name} gangs up on {target}, who cannot strike at both.</source>
      <translation>{name} dà manforte contro {target}, che non può colpire entrambi.</translation>
    </message>
    <message>
      <source>{name} goes for {target}, where a blow counts most.</source>
      <translation>{name} punta su {target}, dove un colpo rende di più.</translation>
    </message>
    <message>
      <source>{name} goes for {target}, who is nearest.</source>
      <translation>{name} punta su {target}, il nemico più vicino.</translation>
    </message>
    <message>
      <source>{name} goes looking for the enemy.</source>
      <translation>{name} va in cerca del nemico.</translation>
    </message>
    <message>
      <source>{name} guards its place.</source>
      <translation>{name} presidia il suo posto.</translation>
    </message>
    <message>
      <source>{name} has already rolled this round's sprint.</source>
      <translation>{name} ha già tirato per lo scatto in questo round.</translation>
    </message>
    <message>
      <source>{name} has already used this round's action.</source>
      <translation>{name} ha già usato l’azione di questo round.</translation>
    </message>
    <message>
      <source>{name} has an enemy within reach, and comes out of hiding.</source>
      <translation>{name} ha un nemico a portata ed esce allo scoperto.</translation>
    </message>
    <message>
      <source>{name} has another profile, {profile}, which is in its notes.</source>
      <translation>{name} ha un altro profilo, {profile}, che si trova nelle sue note.</translation>
    </message>
    <message>
      <source>{name} has been activated this turn.</source>
      <translation>{name} ha già agito in questo turno.</translation>
    </message>
    <message>
      <source>{name} has been reached by {enemies} before the shot.</source>
      <translation>Prima di poter attaccare, {name} si ritrova addosso {enemies}.</translation>
    </message>
    <message>
      <source>{name} has begun to act alone.</source>
      <translation>{name} ha già iniziato ad agire per conto suo.</translation>
    </message>
    <message>
      <source>{name} has no base size, so it gets 25 mm.</source>
      <translation>{name} non ha una misura di basetta: riceve 25 mm.</translation>
    </message>
    <message>
      <source>{name} has no profile, so it gets plain numbers.</source>
      <translation>{name} non ha un profilo: riceve valori di base.</translation>
    </message>
    <message>
      <source>{name} has no range, so it is guessed from its type, and marked so until you confirm it.</source>
      <translation>{name} non ha gittata: viene stimata dal tipo, e resta segnalata finché non la confermi.</translation>
    </message>
    <message>
      <source>{name} has no route there with {pm} PM.</source>
      <translation>{name} non può arrivarci con {pm} PM.</translation>
    </message>
    <message>
      <source>{name} has no shot from there.</source>
      <translation>Da lì {name} non ha linea di tiro.</translation>
    </message>
    <message>
      <source>{name} has no way there.</source>
      <translation>{name} non ha modo di arrivarci.</translation>
    </message>
    <message>
      <source>{name} has no way to {target}.</source>
      <translation>{name} non ha modo di raggiungere {target}.</translation>
    </message>
    <message>
      <source>{name} has nothing to gain by moving.</source>
      <translation>{name} non ha nulla da guadagnare muovendosi.</translation>
    </message>
    <message>
      <source>{name} has nothing to stand on there: {storey}.</source>
      <translation>Lì non c’è pavimento per {name}: {storey}.</translation>
    </message>
    <message>
      <source>{name} has too few PM left to engage {target} this round.</source>
      <translation>{name} non ha più PM a sufficienza per ingaggiare {target} in questo round.</translation>
    </message>
    <message>
      <source>{name} has {pm} PM</source>
      <translation>{name} ha {pm} PM</translation>
    </message>
    <message>
      <source>{name} has {pm} PM this round, on {ground} ground.</source>
      <translation>{name} ha {pm} PM in questo round ({ground}).</translation>
    </message>
    <message>
      <source>{name} heals {healed} damage, and has {left} left.</source>
      <translation>{name}: danni curati {healed}, rimasti {left}.</translation>
    </message>
    <message>
      <source>{name} is Down</source>
      <translation>{name} finisce Atterrato</translation>
    </message>
    <message>
      <source>{name} is a player's, and takes no standing order.</source>
      <translation>{name} è di un giocatore e non riceve consegne.</translation>
    </message>
    <message>
      <source>{name} is about to engage</source>
      <translation>{name} sta per ingaggiare</translation>
    </message>
    <message>
      <source>{name} is acting while stunned.</source>
      <translation>{name} agisce in stato di stordimento.</translation>
    </message>
    <message>
      <source>{name} is back in the fight.</source>
      <translation>{name} torna a combattere.</translation>
    </message>
    <message>
      <source>{name} is best where it stands.</source>
      <translation>{name} sta meglio dov’è.</translation>
    </message>
    <message>
      <source>{name} is held up</source>
      <translation>{name} trova un ostacolo</translation>
    </message>
    <message>
      <source>{name} is held up. {why}</source>
      <translation>{name} trova un ostacolo. {why}</translation>
    </message>
    <message>
      <source>{name} is hit in the {location}</source>
      <translation>{name} subisce un colpo: {location}</translation>
    </message>
    <message>
      <source>{name} is hit. Where?</source>
      <translation>{name} subisce un colpo. Dove?</translation>
    </message>
    <message>
      <source>{name} is immobile or paralysed, and has 0 PM.</source>
      <translation>{name} ha 0 PM, per immobilità o paralisi.</translation>
    </message>
    <message>
      <source>{name} is in melee with {opponents}, and needs a flight roll to leave.</source>
      <translation>{name} è in mischia con {opponents}: per uscirne deve tentare di scappare.</translation>
    </message>
    <message>
      <source>{name} is in melee with {targets}.</source>
      <translation>{name} è in mischia con {targets}.</translation>
    </message>
    <message>
      <source>{name} is in the library.</source>
      <translation>{name} è nella libreria.</translation>
    </message>
    <message>
      <source>{name} is in {place}.</source>
      <translation>{name} è in {place}.</translation>
    </message>
    <message>
      <source>{name} is involved</source>
      <translation>{name} partecipa</translation>
    </message>
    <message>
      <source>{name} is its best target for the {weapon}.</source>
      <translation>{name} è il bersaglio migliore per {weapon}.</translation>
    </message>
    <message>
      <source>{name} is kept in the library, and {n} {n:model has|models have} it here.</source>
      <translation>L’abilità «{name}» è nella libreria, e qui {n:ce l’ha|ce l’hanno} {n} {n:modello|modelli}.</translation>
    </message>
    <message>
      <source>{name} is moved to place {place}.</source>
      <translation>{name} passa al posto n. {place}.</translation>
    </message>
    <message>
      <source>{name} is moving while stunned.</source>
      <translation>{name} si muove nonostante lo stordimento.</translation>
    </message>
    <message>
      <source>{name} is next, with {pm} PM</source>
      <translation>Tocca a {name}, con {pm} PM</translation>
    </message>
    <message>
      <source>{name} is no longer hidden.</source>
      <translation>{name} esce allo scoperto.</translation>
    </message>
    <message>
      <source>{name} is no longer {condition}.</source>
      <translation>{name} perde la condizione «{condition}».</translation>
    </message>
    <message>
      <source>{name} is not in a melee.</source>
      <translation>{name} non è in mischia.</translation>
    </message>
    <message>
      <source>{name} is not in play.</source>
      <translation>{name} non è in gioco.</translation>
    </message>
    <message>
      <source>{name} is not next to {target}, or a wall is between them.</source>
      <translation>{name} non è accanto a {target}, o c’è un muro in mezzo.</translation>
    </message>
    <message>
      <source>{name} is not on the table.</source>
      <translation>{name} non è sul tavolo.</translation>
    </message>
    <message>
      <source>{name} is not waiting to deploy.</source>
      <translation>{name} non è in attesa di schieramento.</translation>
    </message>
    <message>
      <source>{name} is off the mat.</source>
      <translation>{name} è fuori dal tappetino.</translation>
    </message>
    <message>
      <source>{name} is on another storey: {storey}</source>
      <translation>{name} è su un altro piano: {storey}</translation>
    </message>
    <message>
      <source>{name} is on the mat. Drag it into place, or copy it.</source>
      <translation>Il segnalino «{name}» è sul tappetino. Trascinalo al suo posto, o copialo.</translation>
    </message>
    <message>
      <source>{name} is one of the party, and so only sits this scene out. To delete a character, take it out of the party first.</source>
      <translation>{name} fa parte del gruppo, quindi salta soltanto questa scena. Per eliminare un personaggio, prima toglilo dal gruppo.</translation>
    </message>
    <message>
      <source>{name} is out of sight, behind: {things}.</source>
      <translation>{name} non è in vista. In mezzo: {things}.</translation>
    </message>
    <message>
      <source>{name} is out of the fight.</source>
      <translation>{name} è fuori combattimento.</translation>
    </message>
    <message>
      <source>{name} is ruled not to be hit.</source>
      <translation>{name} non subisce il colpo.</translation>
    </message>
    <message>
      <source>{name} is ruled to be hit.</source>
      <translation>{name} subisce un colpo.</translation>
    </message>
    <message>
      <source>{name} is sprinting, and can do nothing else this round but defend.</source>
      <translation>{name} sta scattando: in questo round può solo difendersi.</translation>
    </message>
    <message>
      <source>{name} is the best target within reach.</source>
      <translation>{name} è il bersaglio migliore a portata.</translation>
    </message>
    <message>
      <source>{name} is unarmed, so it fights with the catalogue's {weapon}.</source>
      <translation>{name} è senz’armi, quindi combatte con {weapon}, dal catalogo.</translation>
    </message>
    <message>
      <source>{name} is with the party.</source>
      <translation>{name} è con il gruppo.</translation>
    </message>
    <message>
      <source>{name} is written for {roster}, but the scenario's edition is {scenario}.</source>
      <translation>{name} segue le regole {roster}, ma l’edizione dello scenario è {scenario}.</translation>
    </message>
    <message>
      <source>{name} is {inches}″ away, and an infiltrator keeps 8″.</source>
      <translation>{name} è a {inches}″, e un infiltratore deve stare a 8″.</translation>
    </message>
    <message>
      <source>{name} is {metres} m away, and the range is {most} m.</source>
      <translation>{name} è a {metres} m, e la gittata è di {most} m.</translation>
    </message>
    <message>
      <source>{name} keeps away from the enemy.</source>
      <translation>{name} si tiene a distanza dal nemico.</translation>
    </message>
    <message>
      <source>{name} keeps away while reloading.</source>
      <translation>{name} si tiene a distanza mentre ricarica.</translation>
    </message>
    <message>
      <source>{name} keeps its 25 mm base. The catalogue has {size} mm.</source>
      <translation>{name} tiene la basetta da 25 mm. Il catalogo dà {size} mm.</translation>
    </message>
    <message>
      <source>{name} lacks: {numbers}.</source>
      <translation>Nella scheda di {name} mancano: {numbers}.</translation>
    </message>
    <message>
      <source>{name} lands badly and is Down.</source>
      <translation>{name} cade male e finisce Atterrato.</translation>
    </message>
    <message>
      <source>{name} lays a mine: {piece}.</source>
      <translation>{name} piazza una mina: {piece}.</translation>
    </message>
    <message>
      <source>{name} leads, and spends {pm} more PM before anyone else.</source>
      <translation>{name} è in vantaggio e spende {pm} PM in più prima di tutti.</translation>
    </message>
    <message>
      <source>{name} leaves play.</source>
      <translation>{name} esce dal gioco.</translation>
    </message>
    <message>
      <source>{name} leaves the battle.</source>
      <translation>{name} lascia la battaglia.</translation>
    </message>
    <message>
      <source>{name} leaves the first blow to the stronger fighters.</source>
      <translation>{name} lascia il primo colpo ai combattenti più forti.</translation>
    </message>
    <message>
      <source>{name} leaves the melee with no flight roll.</source>
      <translation>{name} lascia la mischia senza tirare per scappare.</translation>
    </message>
    <message>
      <source>{name} leaves the party.</source>
      <translation>{name} lascia il gruppo.</translation>
    </message>
    <message>
      <source>{name} loads {weapon} with {kit}.</source>
      <translation>{name} carica {weapon} con {kit}.</translation>
    </message>
    <message>
      <source>{name} looks {looks}: {pm} PM</source>
      <translation>{name} guarda {looks}: {pm} PM</translation>
    </message>
    <message>
      <source>{name} loses the {pm} PM put into what was abandoned.</source>
      <translation>{name} perde {pm} PM, per ciò che ha lasciato a metà.</translation>
    </message>
    <message>
      <source>{name} may be activated again.</source>
      <translation>{name} può attivarsi di nuovo.</translation>
    </message>
    <message>
      <source>{name} may carry on round {target}</source>
      <translation>{name} può proseguire attorno a {target}</translation>
    </message>
    <message>
      <source>{name} may enter if: {condition}</source>
      <translation>{name} può entrare se: {condition}</translation>
    </message>
    <message>
      <source>{name} may enter the battle.</source>
      <translation>{name} può entrare in battaglia.</translation>
    </message>
    <message>
      <source>{name} may move one cell away, free</source>
      <translation>{name} può allontanarsi di una casella, gratis</translation>
    </message>
    <message>
      <source>{name} moves this round. How fast?</source>
      <translation>{name} si muove in questo round. Con quale andatura?</translation>
    </message>
    <message>
      <source>{name} moves to a safer place with a line of fire.</source>
      <translation>{name} cerca un posto più sicuro con una linea di tiro.</translation>
    </message>
    <message>
      <source>{name} must not fall, and keeps behind its friends.</source>
      <translation>{name} non deve cadere, e resta dietro ai compagni.</translation>
    </message>
    <message>
      <source>{name} never casts {spell}. Missing: {numbers}.</source>
      <translation>{name} non lancia mai {spell}. Manca: {numbers}.</translation>
    </message>
    <message>
      <source>{name} notices the enemy, and joins in.</source>
      <translation>{name} si accorge del nemico ed entra in azione.</translation>
    </message>
    <message>
      <source>{name} now carries {marker}.</source>
      <translation>{name} ora trasporta {marker}.</translation>
    </message>
    <message>
      <source>{name} now has {points} spell {points:point|points}.</source>
      <translation>{name} ha ora {points} {points:punto|punti} magia.</translation>
    </message>
    <message>
      <source>{name} opens the door in the way.</source>
      <translation>{name} apre la porta che sbarra la strada.</translation>
    </message>
    <message>
      <source>{name} opens the door.</source>
      <translation>{name} apre la porta.</translation>
    </message>
    <message>
      <source>{name} opposes</source>
      <translation>{name} si oppone</translation>
    </message>
    <message>
      <source>{name} over {other}</source>
      <translation>{name} su {other}</translation>
    </message>
    <message>
      <source>{name} pays {cost}. Spell points left: {left}.</source>
      <translation>{name} spende {cost}. Punti magia rimasti: {left}.</translation>
    </message>
    <message>
      <source>{name} placed at {place}.</source>
      <translation>{name} va in {place}.</translation>
    </message>
    <message>
      <source>{name} plans to be here first (tick {tick}).</source>
      <translation>{name} conta di arrivare prima (battuta {tick}).</translation>
    </message>
    <message>
      <source>{name} plays for “{goal}”.</source>
      <translation>{name} gioca per «{goal}».</translation>
    </message>
    <message>
      <source>{name} reaches a limit: {effect}.</source>
      <translation>{name} raggiunge la soglia: {effect}.</translation>
    </message>
    <message>
      <source>{name} reloads the {weapon}: {rounds} {rounds:round|rounds}.</source>
      <translation>{name} ricarica ({weapon}): {rounds} round.</translation>
    </message>
    <message>
      <source>{name} retreats</source>
      <translation>{name} si ritira</translation>
    </message>
    <message>
      <source>{name} rolls again</source>
      <translation>{name} tira di nuovo</translation>
    </message>
    <message>
      <source>{name} sets off a mine at {place}.</source>
      <translation>{name} fa esplodere una mina in {place}.</translation>
    </message>
    <message>
      <source>{name} shares a cell with {other}.</source>
      <translation>{name} è nella stessa casella di {other}.</translation>
    </message>
    <message>
      <source>{name} shoots at {target}</source>
      <translation>{name} tira a {target}</translation>
    </message>
    <message>
      <source>{name} shoots at {target}, the nearest in sight.</source>
      <translation>{name} tira a {target}, il nemico in vista più vicino.</translation>
    </message>
    <message>
      <source>{name} shoots at {target}, where a hit counts most: {chance:%}.</source>
      <translation>{name} tira a {target}, dove un colpo rende di più: {chance:%}.</translation>
    </message>
    <message>
      <source>{name} shoots into the melee round {target}</source>
      <translation>{name} spara nella mischia attorno a {target}</translation>
    </message>
    <message>
      <source>{name} shoots {target} ({weapon}, {inches}″)</source>
      <translation>{name} spara a {target} ({weapon}, {inches}″)</translation>
    </message>
    <message>
      <source>{name} shot standing still, and so cannot move this round.</source>
      <translation>{name} ha attaccato a distanza senza muoversi, quindi resta sul posto per questo round.</translation>
    </message>
    <message>
      <source>{name} sits this scene out.</source>
      <translation>{name} salta questa scena.</translation>
    </message>
    <message>
      <source>{name} sprints</source>
      <translation>{name} scatta</translation>
    </message>
    <message>
      <source>{name} stands in a wall or other impassable terrain.</source>
      <translation>{name} è dentro un muro o altro terreno invalicabile.</translation>
    </message>
    <message>
      <source>{name} stands up. Its movement is halved.</source>
      <translation>{name} si rialza. Il suo movimento è dimezzato.</translation>
    </message>
    <message>
      <source>{name} stays Down.</source>
      <translation>{name} resta a terra.</translation>
    </message>
    <message>
      <source>{name} stays behind.</source>
      <translation>{name} resta indietro.</translation>
    </message>
    <message>
      <source>{name} stays in reserve.</source>
      <translation>{name} resta in riserva.</translation>
    </message>
    <message>
      <source>{name} stays out of this battle.</source>
      <translation>{name} non partecipa a questa battaglia.</translation>
    </message>
    <message>
      <source>{name} stays up.</source>
      <translation>{name} resta in piedi.</translation>
    </message>
    <message>
      <source>{name} steps to {place}.</source>
      <translation>{name} si sposta in {place}.</translation>
    </message>
    <message>
      <source>{name} still has figures or zones.</source>
      <translation>{name} ha ancora miniature o zone.</translation>
    </message>
    <message>
      <source>{name} stops at {place}.</source>
      <translation>{name} si ferma in {place}.</translation>
    </message>
    <message>
      <source>{name} stops in {place}, at a shut door.</source>
      <translation>{name} si ferma in {place}, davanti a una porta chiusa.</translation>
    </message>
    <message>
      <source>{name} stops {attacker}'s attack.</source>
      <translation>{name} para l’attacco di {attacker}.</translation>
    </message>
    <message>
      <source>{name} taken off the mat.</source>
      <translation>{name} lascia il tappetino.</translation>
    </message>
    <message>
      <source>{name} takes priority.</source>
      <translation>{name} prende la priorità.</translation>
    </message>
    <message>
      <source>{name} takes {damage} in the {location} (aimed).</source>
      <translation>{name} subisce {damage} {damage:danno|danni} ({location}, colpo mirato).</translation>
    </message>
    <message>
      <source>{name} takes {damage} in the {location} (d20: {face}).</source>
      <translation>{name} subisce {damage} {damage:danno|danni} ({location}, d20: {face}).</translation>
    </message>
    <message>
      <source>{name} takes {damage} in the {location} ({how}): {terms:join= + }.</source>
      <translation>{name} subisce {damage} {damage:danno|danni} ({location}, {how}): {terms:join= + }.</translation>
    </message>
    <message>
      <source>{name} turns in {place}: {pm} PM</source>
      <translation>{name} si gira in {place}: {pm} PM</translation>
    </message>
    <message>
      <source>{name} uses</source>
      <translation>{name} usa</translation>
    </message>
    <message>
      <source>{name} walks from {start} to {end}.</source>
      <translation>{name} cammina da {start} a {end}.</translation>
    </message>
    <message>
      <source>{name} was stopped in someone's cell. Where does it stand?</source>
      <translation>{name} è nella casella di qualcun altro. Dove si mette?</translation>
    </message>
    <message>
      <source>{name} {place}</source>
      <translation>{name} {place}</translation>
    </message>
    <message>
      <source>{name} {start} to {end}: {pm} PM = {why}</source>
      <translation>{name} da {start} a {end}: {pm} PM = {why}</translation>
    </message>
    <message>
      <source>{name} {verb} {start} to {end}: {cost}</source>
      <translation>{name} {verb} da {start} a {end}: {cost}</translation>
    </message>
    <message>
      <source>{name}'s action</source>
      <translation>Azione di {name}</translation>
    </message>
    <message>
      <source>{name}'s attack fails, and needs no defence.</source>
      <translation>L’attacco di {name} fallisce: non serve difendersi.</translation>
    </message>
    <message>
      <source>{name}'s declaration is changed to {action}.</source>
      <translation>La dichiarazione di {name} diventa: {action}.</translation>
    </message>
    <message>
      <source>{name}'s dice</source>
      <translation>Dadi di {name}</translation>
    </message>
    <message>
      <source>{name}'s full defence holds</source>
      <translation>La difesa di {name} regge</translation>
    </message>
    <message>
      <source>{name}'s melee has already been fought this round.</source>
      <translation>La mischia di {name} è già stata risolta in questo round.</translation>
    </message>
    <message>
      <source>{name}'s order roll ({declared})</source>
      <translation>Tiro per l’ordine di {name} ({declared})</translation>
    </message>
    <message>
      <source>{name}'s round is set by hand: {pm} PM left.</source>
      <translation>Round di {name} corretto a mano: ha {pm} PM.</translation>
    </message>
    <message>
      <source>{name}'s sheet has no such spell.</source>
      <translation>La scheda di {name} non ha questo incantesimo.</translation>
    </message>
    <message>
      <source>{name}'s shot is about to leave</source>
      <translation>{name} sta per attaccare a distanza</translation>
    </message>
    <message>
      <source>{name}'s shot leaves first.</source>
      <translation>Il colpo di {name} parte prima.</translation>
    </message>
    <message>
      <source>{name}'s wounds: {wounds}.</source>
      <translation>Ferite di {name}: {wounds}.</translation>
    </message>
    <message>
      <source>{name}, in {scene}</source>
      <translation>{name}, in «{scene}»</translation>
    </message>
    <message>
      <source>{name}, which is the stash and not a model.</source>
      <translation>{name}, che è la scorta e non un modello.</translation>
    </message>
    <message>
      <source>{name}, {inches}″</source>
      <translation>{name}, {inches}″</translation>
    </message>
    <message>
      <source>{name}, {location}: {more:+} damage.</source>
      <translation>{name}, {location}: danni {more:+}.</translation>
    </message>
    <message>
      <source>{name}, {place}</source>
      <translation>{name}, {place}</translation>
    </message>
    <message>
      <source>{name}, {points} VP: {holder}</source>
      <translation>{name}, {points} PV: {holder}</translation>
    </message>
    <message>
      <source>{name}, {weapon}: second Shoot action</source>
      <translation>{name}, {weapon}: secondo attacco a distanza</translation>
    </message>
    <message>
      <source>{name}, {weapon}: shoot at whom?</source>
      <translation>{name}, {weapon}: a chi spara?</translation>
    </message>
    <message>
      <source>{name}, {weapon}: shot {number}</source>
      <translation>{name}, {weapon}: colpo {number}</translation>
    </message>
    <message>
      <source>{name}: Dash</source>
      <translation>{name}: Scatto</translation>
    </message>
    <message>
      <source>{name}: a click or its number marks it. Right-click or Alt takes it back.</source>
      <translation>{name}: segna con un clic o col suo numero; togli con il tasto destro o con Alt.</translation>
    </message>
    <message>
      <source>{name}: activating in dangerous ground</source>
      <translation>{name}: si attiva in terreno pericoloso</translation>
    </message>
    <message>
      <source>{name}: attack whom?</source>
      <translation>{name}: scegli chi attaccare</translation>
    </message>
    <message>
      <source>{name}: centred on {place}; {facts}</source>
      <translation>{name}: centro in {place}; {facts}</translation>
    </message>
    <message>
      <source>{name}: charge whom?</source>
      <translation>{name}: scegli chi caricare</translation>
    </message>
    <message>
      <source>{name}: charge {targets} unseen</source>
      <translation>{name}: Carica alla cieca su {targets}</translation>
    </message>
    <message>
      <source>{name}: check, spell or other action</source>
      <translation>{name}: prova, incantesimo o altra azione</translation>
    </message>
    <message>
      <source>{name}: climb {inches}″</source>
      <translation>{name}: arrampicata di {inches}″</translation>
    </message>
    <message>
      <source>{name}: dive from {inches}″</source>
      <translation>{name}: tuffo da {inches}″</translation>
    </message>
    <message>
      <source>{name}: entering dangerous ground</source>
      <translation>{name}: entra in terreno pericoloso</translation>
    </message>
    <message>
      <source>{name}: get up again</source>
      <translation>{name}: rialzarsi</translation>
    </message>
    <message>
      <source>{name}: into a melee</source>
      <translation>{name}: in mischia</translation>
    </message>
    <message>
      <source>{name}: its base depends on its options. It gets {size} mm.</source>
      <translation>{name}: la basetta dipende dalle sue opzioni. Ne riceve una da {size} mm.</translation>
    </message>
    <message>
      <source>{name}: jump the gap</source>
      <translation>{name}: salto nel vuoto</translation>
    </message>
    <message>
      <source>{name}: keep from falling off the ledge</source>
      <translation>{name}: non cadere dal bordo</translation>
    </message>
    <message>
      <source>{name}: move up to {inches}″</source>
      <translation>{name}: muovi fino a {inches}″</translation>
    </message>
    <message>
      <source>{name}: nobody can reach it.</source>
      <translation>{name}: nessuno può arrivarci.</translation>
    </message>
    <message>
      <source>{name}: nobody within 1″</source>
      <translation>{name}: nessuno entro 1″</translation>
    </message>
    <message>
      <source>{name}: out of range</source>
      <translation>{name}: fuori gittata</translation>
    </message>
    <message>
      <source>{name}: out of sight</source>
      <translation>{name}: non in vista</translation>
    </message>
    <message>
      <source>{name}: put at {place}</source>
      <translation>{name}: da mettere in {place}</translation>
    </message>
    <message>
      <source>{name}: spell points</source>
      <translation>{name}: punti magia</translation>
    </message>
    <message>
      <source>{name}: still {condition}</source>
      <translation>{name}: resta «{condition}»</translation>
    </message>
    <message>
      <source>{name}: take off from {place}</source>
      <translation>{name}: togli da {place}</translation>
    </message>
    <message>
      <source>{name}: the text of its rules past {most} letters.</source>
      <translation>{name}: il testo delle sue regole oltre {most} caratteri.</translation>
    </message>
    <message>
      <source>{name}: tile {n} of {count}</source>
      <translation>{name}: foglio {n} di {count}</translation>
    </message>
    <message>
      <source>{name}: which model takes the shot?</source>
      <translation>{name}: quale modello subisce il colpo?</translation>
    </message>
    <message>
      <source>{name}: which weapon leads?</source>
      <translation>{name}: quale arma per prima?</translation>
    </message>
    <message>
      <source>{name}: which weapon takes {kit}?</source>
      <translation>{name}: in quale arma va {kit}?</translation>
    </message>
    <message>
      <source>{name}: with which weapon?</source>
      <translation>{name}: con quale arma?</translation>
    </message>
    <message>
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message>
      <source>{name}: {action}</source>
      <translation>{name}: {action}</translation>
    </message>
    <message>
      <source>{name}: {chance:%}</source>
      <translation>{name}: {chance:%}</translation>
    </message>
    <message>
      <source>{name}: {deed}</source>
      <translation>{name}: {deed}</translation>
    </message>
    <message>
      <source>{name}: {facts}</source>
      <translation>{name}: {facts}</translation>
    </message>
    <message>
      <source>{name}: {facts}.</source>
      <translation>{name}: {facts}.</translation>
    </message>
    <message>
      <source>{name}: {facts}. {notes}</source>
      <translation>{name}: {facts}. {notes}</translation>
    </message>
    <message>
      <source>{name}: {how} at {place}</source>
      <translation>{name}: {how} in {place}</translation>
    </message>
    <message>
      <source>{name}: {keyword}, which none of its weapons has. Add it to those that it is meant for.</source>
      <translation>{name}: {keyword}, che nessuna delle sue armi ha. Aggiungila a quelle a cui si riferisce.</translation>
    </message>
    <message>
      <source>{name}: {metres} m, {verdict}</source>
      <translation>{name}: {metres} m, linea {verdict}</translation>
    </message>
    <message>
      <source>{name}: {models}</source>
      <translation>{name}: {models}</translation>
    </message>
    <message>
      <source>{name}: {old} → {new}</source>
      <translation>{name}: {old} → {new}</translation>
    </message>
    <message>
      <source>{name}: {place}</source>
      <translation>{name}: {place}</translation>
    </message>
    <message>
      <source>{name}: {place}, facing {way}</source>
      <translation>{name}: {place}, guarda {way}</translation>
    </message>
    <message>
      <source>{name}: {points} VP at the end of the battle. {held}, within {inches}″.</source>
      <translation>{name}: {points} PV a fine battaglia. {held}, entro {inches}″.</translation>
    </message>
    <message>
      <source>{name}: {points} VP each turn. {held}, within {inches}″.</source>
      <translation>{name}: {points} PV a ogni turno. {held}, entro {inches}″.</translation>
    </message>
    <message>
      <source>{name}: {sides} cannot reach it.</source>
      <translation>{name}: irraggiungibile per {sides}.</translation>
    </message>
    <message>
      <source>{name}: {status}</source>
      <translation>{name}: {status}</translation>
    </message>
    <message>
      <source>{name}: {stat} is missing, and taken as {value}.</source>
      <translation>{name}: manca {stat}, vale {value}.</translation>
    </message>
    <message>
      <source>{name}: {stat} is written “{written}”, and taken as {value}.</source>
      <translation>{name}: per {stat} c’è scritto «{written}», letto come {value}.</translation>
    </message>
    <message>
      <source>{name}: {tactic}</source>
      <translation>{name}: {tactic}</translation>
    </message>
    <message>
      <source>{name}: {text}</source>
      <translation>{name}: {text}</translation>
    </message>
    <message>
      <source>{name}: {what}</source>
      <translation>{name}: {what}</translation>
    </message>
    <message>
      <source>{number:+}</source>
      <translation>{number:+}</translation>
    </message>
    <message>
      <source>{number} of {steps}: {title}</source>
      <translation>{number} di {steps}: {title}</translation>
    </message>
    <message>
      <source>{number}. {effect}</source>
      <translation>{number}. {effect}</translation>
    </message>
    <message>
      <source>{number}. {scene}</source>
      <translation>{number}. {scene}</translation>
    </message>
    <message>
      <source>{n}</source>
      <translation>{n}</translation>
    </message>
    <message>
      <source>{n} above</source>
      <translation>{n} in alto</translation>
    </message>
    <message>
      <source>{n} below</source>
      <translation>{n} in basso</translation>
    </message>
    <message>
      <source>{n} catalogue {n:file is|files are} in the library.</source>
      <translation>{n} file di catalogo {n:è|sono} nella libreria.</translation>
    </message>
    <message>
      <source>{n} left of</source>
      <translation>{n} a sinistra</translation>
    </message>
    <message>
      <source>{n} of {count}</source>
      <translation>{n} di {count}</translation>
    </message>
    <message>
      <source>{n} right of</source>
      <translation>{n} a destra</translation>
    </message>
    <message>
      <source>{n} {n:building|buildings}</source>
      <translation>{n} {n:edificio|edifici}</translation>
    </message>
    <message>
      <source>{n} {n:cell|cells across}</source>
      <translation>{n} {n:casella|caselle per lato}</translation>
    </message>
    <message>
      <source>{n} {n:corner ruin|corner ruins}</source>
      <translation>{n} {n:rovina|rovine} ad angolo</translation>
    </message>
    <message>
      <source>{n} {n:entry is|entries are} now in the library.</source>
      <translation>{n} {n:voce è|voci sono} ora nella libreria.</translation>
    </message>
    <message>
      <source>{n} {n:game|games} as prepared, and {swapped} with a swap.</source>
      <translation>{n} {n:partita|partite} come da scenario, {swapped} con uno scambio.</translation>
    </message>
    <message>
      <source>{n} {n:game|games} did not finish.</source>
      <translation>{n} {n:partita non è finita|partite non sono finite}.</translation>
    </message>
    <message>
      <source>{n} {n:game|games} from the prepared start.</source>
      <translation>{n} {n:partita|partite} dalla situazione iniziale.</translation>
    </message>
    <message>
      <source>{n} {n:hill|hills}</source>
      <translation>{n} {n:collina|colline}</translation>
    </message>
    <message>
      <source>{n} {n:landmark|landmarks}</source>
      <translation>{n} {n:punto|punti} di riferimento</translation>
    </message>
    <message>
      <source>{n} {n:patch|patches} of dangerous ground</source>
      <translation>{n} {n:area|aree} di terreno pericoloso</translation>
    </message>
    <message>
      <source>{n} {n:patch|patches} of difficult ground</source>
      <translation>{n} {n:area|aree} di terreno difficile</translation>
    </message>
    <message>
      <source>{n} {n:thing|things} to look at. Click one to go there.</source>
      <translation>{n} {n:cosa|cose} da controllare. Clicca una riga per andarci.</translation>
    </message>
    <message>
      <source>{n} {n:trench|trenches}</source>
      <translation>{n} {n:trincea|trincee}</translation>
    </message>
    <message>
      <source>{n} {way}</source>
      <translation>{n} {way}</translation>
    </message>
    <message>
      <source>{n}: {width} × {height}</source>
      <translation>{n}: {width} × {height}</translation>
    </message>
    <message>
      <source>{n}″ {way} into {cell}</source>
      <translation>{n}″ {way} fino a {cell}</translation>
    </message>
    <message>
      <source>{opening} to {end}</source>
      <translation>{opening} fino a {end}</translation>
    </message>
    <message>
      <source>{opening} {move}</source>
      <translation>{opening} {move}</translation>
    </message>
    <message>
      <source>{owner}: primary</source>
      <translation>{owner}: Primaria</translation>
    </message>
    <message>
      <source>{owner}: secondary</source>
      <translation>{owner}: Secondaria</translation>
    </message>
    <message>
      <source>{owner}: {text}</source>
      <translation>{owner}: {text}</translation>
    </message>
    <message>
      <source>{pace} ({adds:+})</source>
      <translation>{pace} ({adds:+})</translation>
    </message>
    <message>
      <source>{pen}, for {what}. {how}</source>
      <translation>{pen} ({what}). {how}</translation>
    </message>
    <message>
      <source>{pen}. Copy by eye the marks that the map above shows in {areas}.</source>
      <translation>{pen}. Copia a occhio i segni che la mappa qui sopra mostra in {areas}.</translation>
    </message>
    <message>
      <source>{pen}. {how}</source>
      <translation>{pen}. {how}</translation>
    </message>
    <message>
      <source>{piece}</source>
      <translation>{piece}</translation>
    </message>
    <message>
      <source>{places}</source>
      <translation>{places}</translation>
    </message>
    <message>
      <source>{places} and {count} more</source>
      <translation>{places} (e {count} in più)</translation>
    </message>
    <message>
      <source>{place} ({storey})</source>
      <translation>{place} ({storey})</translation>
    </message>
    <message>
      <source>{place} ({storey}, the app's {own})</source>
      <translation>{place} ({storey}, {own} nell’app)</translation>
    </message>
    <message>
      <source>{place} is out of sight.</source>
      <translation>{place} non è in vista.</translation>
    </message>
    <message>
      <source>{place} needs {pm} PM</source>
      <translation>Per {place} servono {pm} PM</translation>
    </message>
    <message>
      <source>{place}, {inches}″ down</source>
      <translation>{place}, a {inches}″ di profondità</translation>
    </message>
    <message>
      <source>{place}, {inches}″ up</source>
      <translation>{place}, a {inches}″ di altezza</translation>
    </message>
    <message>
      <source>{place}, {storey}</source>
      <translation>{place}, {storey}</translation>
    </message>
    <message>
      <source>{place}, {z} up</source>
      <translation>{place}, a {z} di altezza</translation>
    </message>
    <message>
      <source>{place}: a secret door</source>
      <translation>{place}: una porta segreta</translation>
    </message>
    <message>
      <source>{place}: no rules</source>
      <translation>{place}: senza regole</translation>
    </message>
    <message>
      <source>{place}: {pm} PM, {left} left</source>
      <translation>{place}: {pm} PM, ne {left:resta|restano} {left}</translation>
    </message>
    <message>
      <source>{place}: {text}</source>
      <translation>{place}: {text}</translation>
    </message>
    <message>
      <source>{plan} (late)</source>
      <translation>{plan} (dopo)</translation>
    </message>
    <message>
      <source>{played} of {games} {games:game|games}</source>
      <translation>{played} di {games} {games:partita|partite}</translation>
    </message>
    <message>
      <source>{played} of {games}, about {n} min left</source>
      <translation>{played} di {games}, ancora circa {n} min</translation>
    </message>
    <message>
      <source>{players} players are named, but the scenario has {sides} {sides:side|sides}.</source>
      <translation>Giocatori indicati: {players}; ma lo scenario ha {sides} {sides:fazione|fazioni}.</translation>
    </message>
    <message>
      <source>{pm} PM</source>
      <translation>{pm} PM</translation>
    </message>
    <message>
      <source>{pm} PM, fall {fall}</source>
      <translation>{pm} PM, caduta {fall}</translation>
    </message>
    <message>
      <source>{points} VP</source>
      <translation>{points} PV</translation>
    </message>
    <message>
      <source>{problem} It is left as it is, in {folder}.</source>
      <translation>{problem} Resta com’è, in {folder}.</translation>
    </message>
    <message>
      <source>{reason} ({name})</source>
      <translation>{reason} ({name})</translation>
    </message>
    <message>
      <source>{reason}: {what}</source>
      <translation>{reason}: {what}</translation>
    </message>
    <message>
      <source>{result} instead of {was}, because of {why}</source>
      <translation>{result} invece di {was}, per {why}</translation>
    </message>
    <message>
      <source>{roll}: not rolled. {ruling}.</source>
      <translation>{roll}: senza tiro. {ruling}.</translation>
    </message>
    <message>
      <source>{roll}: triple {face}!</source>
      <translation>{roll}: tris di {face}!</translation>
    </message>
    <message>
      <source>{roll}: triple {face}, {means}.</source>
      <translation>{roll}: tris di {face}, {means}.</translation>
    </message>
    <message>
      <source>{roll}: {total} = {terms:join= + }</source>
      <translation>{roll}: {total} = {terms:join= + }</translation>
    </message>
    <message>
      <source>{roll}: {total}, typed as a total</source>
      <translation>{roll}: {total}, scritto come totale</translation>
    </message>
    <message>
      <source>{round} {n}, step {step} of {steps}.</source>
      <translation>{round} {n}, momento {step} di {steps}.</translation>
    </message>
    <message>
      <source>{rule} ({names})</source>
      <translation>{rule} ({names})</translation>
    </message>
    <message>
      <source>{rule} ({name})</source>
      <translation>{rule} ({name})</translation>
    </message>
    <message>
      <source>{rule} forbids aiming at that model.</source>
      <translation>{rule} vieta di prendere di mira quel modello.</translation>
    </message>
    <message>
      <source>{rule} forbids it.</source>
      <translation>{rule} lo vieta.</translation>
    </message>
    <message>
      <source>{rule} is worth using now.</source>
      <translation>Conviene usare {rule} adesso.</translation>
    </message>
    <message>
      <source>{rule} marks {name} until {until}.</source>
      <translation>{rule} marca {name} fino {until}.</translation>
    </message>
    <message>
      <source>{rule} no longer marks {name}.</source>
      <translation>{rule} non marca più {name}.</translation>
    </message>
    <message>
      <source>{rule} removes {count}: how many are infection?</source>
      <translation>{rule} ne toglie {count}: quanti sono di infezione?</translation>
    </message>
    <message>
      <source>{rule} was skipped: it names something that has been deleted.</source>
      <translation>La regola «{rule}» è stata saltata: cita qualcosa che è stato eliminato.</translation>
    </message>
    <message>
      <source>{rule} was stopped: it would set itself off again and again.</source>
      <translation>La regola «{rule}» è stata fermata: si riattiverebbe da sola all’infinito.</translation>
    </message>
    <message>
      <source>{rule}: the hit on {name} does nothing.</source>
      <translation>{rule}: il colpo su {name} non ha effetto.</translation>
    </message>
    <message>
      <source>{rule}: there is no such terrain in reach.</source>
      <translation>{rule}: nessun elemento adatto è a portata.</translation>
    </message>
    <message>
      <source>{rule}: where does {name} go, within {inches}″?</source>
      <translation>{rule}: dove va {name}, entro {inches}″?</translation>
    </message>
    <message>
      <source>{rule}: which model?</source>
      <translation>{rule}: quale modello?</translation>
    </message>
    <message>
      <source>{rule}: which terrain?</source>
      <translation>{rule}: quale elemento?</translation>
    </message>
    <message>
      <source>{rule}: whose blood pays? {left} to go</source>
      <translation>{rule}: con il sangue di chi si paga? Ne mancano {left}</translation>
    </message>
    <message>
      <source>{rule}: {at}</source>
      <translation>{rule}: {at}</translation>
    </message>
    <message>
      <source>{rule}: {effects}</source>
      <translation>{rule}: {effects}</translation>
    </message>
    <message>
      <source>{rule}: {names}.</source>
      <translation>{rule}: {names}.</translation>
    </message>
    <message>
      <source>{rule}: {name} has nobody that it can attack.</source>
      <translation>{rule}: {name} non ha nessuno da attaccare.</translation>
    </message>
    <message>
      <source>{rule}: {name} is now at {place}.</source>
      <translation>{rule}: ora {name} è in {place}.</translation>
    </message>
    <message>
      <source>{rule}: {name} leaves the table.</source>
      <translation>{rule}: {name} lascia il tavolo.</translation>
    </message>
    <message>
      <source>{rule}: {name} may take {what} again.</source>
      <translation>{rule}: {name} può ripetere {what}.</translation>
    </message>
    <message>
      <source>{rule}: {name} takes the hit.</source>
      <translation>{rule}: {name} subisce il colpo.</translation>
    </message>
    <message>
      <source>{rule}: {name} {state}.</source>
      <translation>{rule}: {name} {state}.</translation>
    </message>
    <message>
      <source>{rule}: {question}</source>
      <translation>{rule}: {question}</translation>
    </message>
    <message>
      <source>{rule}: {text}</source>
      <translation>{rule}: {text}</translation>
    </message>
    <message>
      <source>{rule}: {what}</source>
      <translation>{rule}: {what}</translation>
    </message>
    <message>
      <source>{said},</source>
      <translation>{said},</translation>
    </message>
    <message>
      <source>{said}, {n} infection</source>
      <translation>{said}, {n} infezione</translation>
    </message>
    <message>
      <source>{said}.</source>
      <translation>{said}.</translation>
    </message>
    <message>
      <source>{said}:</source>
      <translation>{said}:</translation>
    </message>
    <message>
      <source>{said}…</source>
      <translation>{said}…</translation>
    </message>
    <message>
      <source>{said}… join up.</source>
      <translation>{said}… chiudi.</translation>
    </message>
    <message>
      <source>{scene} is back.</source>
      <translation>Scena ripristinata: {scene}.</translation>
    </message>
    <message>
      <source>{scene} is deleted. Ctrl+Z brings it back.</source>
      <translation>Scena eliminata: {scene}. Ctrl+Z la ripristina.</translation>
    </message>
    <message>
      <source>{scene}, one of {count} scenes</source>
      <translation>{scene}, una di {count} scene</translation>
    </message>
    <message>
      <source>{scene}, rehearsal</source>
      <translation>{scene}, prova generale</translation>
    </message>
    <message>
      <source>{scene}, round {round}</source>
      <translation>{scene}, round {round}</translation>
    </message>
    <message>
      <source>{scene}, turn {round}</source>
      <translation>{scene}, turno {round}</translation>
    </message>
    <message>
      <source>{shape} {metres} m</source>
      <translation>{shape} {metres} m</translation>
    </message>
    <message>
      <source>{share}%</source>
      <translation>{share}%</translation>
    </message>
    <message>
      <source>{share}% of it is on other storeys.</source>
      <translation>Su altri piani: {share}%.</translation>
    </message>
    <message>
      <source>{side} (computer)</source>
      <translation>{side} (computer)</translation>
    </message>
    <message>
      <source>{side} attacks. Battle rules can change that.</source>
      <translation>Attacca {side}. Puoi cambiarlo nelle regole della battaglia.</translation>
    </message>
    <message>
      <source>{side} brings on {amount} from its reserve {at_the_edge}, over {apart}″ from any enemy</source>
      <translation>{side} ne fa entrare {amount} dalla riserva {at_the_edge}, a più di {apart}″ da ogni nemico</translation>
    </message>
    <message>
      <source>{side} cannot do that anywhere next round.</source>
      <translation>{side}: al prossimo round non può farlo da nessuna parte.</translation>
    </message>
    <message>
      <source>{side} cannot do that anywhere next turn.</source>
      <translation>{side}: al prossimo turno non può farlo da nessuna parte.</translation>
    </message>
    <message>
      <source>{side} chooses in secret: {title}</source>
      <translation>{side} sceglie in segreto: {title}</translation>
    </message>
    <message>
      <source>{side} has chosen in secret: {title}.</source>
      <translation>{side} ha scelto in segreto: {title}.</translation>
    </message>
    <message>
      <source>{side} has deployed its {most} models. The rest are in reserve.</source>
      <translation>{side} ha schierato i suoi {most} modelli. Gli altri sono in riserva.</translation>
    </message>
    <message>
      <source>{side} has no figure on the mat.</source>
      <translation>{side}: nessuna miniatura sul tappetino.</translation>
    </message>
    <message>
      <source>{side} has {count} untaught</source>
      <translation>{side} ne ha {count} da insegnare</translation>
    </message>
    <message>
      <source>{side} reveals {title}: {names}.</source>
      <translation>{side} rivela {title}: {names}.</translation>
    </message>
    <message>
      <source>{side} secretly chooses {count} of {marker} as its {title}</source>
      <translation>{side} sceglie in segreto {count} fra {marker} come {title}</translation>
    </message>
    <message>
      <source>{side} secretly chooses {count} {among} as its {title}, with keyword {keyword}</source>
      <translation>{side} sceglie in segreto {count} {among} come {title}, con la parola chiave {keyword}</translation>
    </message>
    <message>
      <source>{side} wins about {n} fewer games in 100 because of {cause}.</source>
      <translation>{side}: circa {n} vittorie in meno su 100; il motivo è {cause}.</translation>
    </message>
    <message>
      <source>{side} wins about {n} more games in 100 because of {cause}.</source>
      <translation>{side}: circa {n} vittorie in più su 100; il motivo è {cause}.</translation>
    </message>
    <message>
      <source>{side} wins {wins} and {other} {others}, give or take {n}</source>
      <translation>{side} {wins} di vittorie, {other} {others} (±{n})</translation>
    </message>
    <message>
      <source>{side} wins {wins}, give or take {n}.</source>
      <translation>{side}: {wins} di vittorie (±{n}).</translation>
    </message>
    <message>
      <source>{side} wins {wins}, give or take {n}; most of that is {cause}.</source>
      <translation>{side}: {wins} di vittorie (±{n}); a pesare di più è {cause}.</translation>
    </message>
    <message>
      <source>{side} {face}</source>
      <translation>{side} {face}</translation>
    </message>
    <message>
      <source>{side}, with the initiative, may choose another order.</source>
      <translation>{side}, con l’iniziativa, può scegliere un altro ordine.</translation>
    </message>
    <message>
      <source>{side}, zone {zone}</source>
      <translation>{side}, zona {zone}</translation>
    </message>
    <message>
      <source>{side}, {title}: {name}</source>
      <translation>{side}, {title}: {name}</translation>
    </message>
    <message>
      <source>{side}: now {points} VP for “{why}”.</source>
      <translation>{side}: ora {points} PV per «{why}».</translation>
    </message>
    <message>
      <source>{side}: {cost}</source>
      <translation>{side}: {cost}</translation>
    </message>
    <message>
      <source>{side}: {count} models, and the limit is {most}.</source>
      <translation>{side}: {count} modelli, e il limite è {most}.</translation>
    </message>
    <message>
      <source>{side}: {points:+} VP, {total} in all.</source>
      <translation>{side}: {points:+} PV, {total} in tutto.</translation>
    </message>
    <message>
      <source>{side}: {points:+} VP, {total} in all. {why}</source>
      <translation>{side}: {points:+} PV, {total} in tutto. {why}</translation>
    </message>
    <message>
      <source>{side}: {points} VP</source>
      <translation>{side}: {points} PV</translation>
    </message>
    <message>
      <source>{side}: {points} VP.</source>
      <translation>{side}: {points} PV.</translation>
    </message>
    <message>
      <source>{side}: {what}</source>
      <translation>{side}: {what}</translation>
    </message>
    <message>
      <source>{side}: “{why}” is struck out.</source>
      <translation>{side}: cancellato «{why}».</translation>
    </message>
    <message>
      <source>{sight}, {chance:%} to hit</source>
      <translation>{sight}, {chance:%} di colpire</translation>
    </message>
    <message>
      <source>{size} mm</source>
      <translation>{size} mm</translation>
    </message>
    <message>
      <source>{so} secret {title} of its side is Out of Action</source>
      <translation>{so} scelta segreta {title} della sua fazione è Fuori Combattimento</translation>
    </message>
    <message>
      <source>{spell} costs {cost}.</source>
      <translation>{spell} costa {cost}.</translation>
    </message>
    <message>
      <source>{spell} is given up, since things have changed.</source>
      <translation>Si rinuncia a {spell}: la situazione è cambiata.</translation>
    </message>
    <message>
      <source>{spell} is on cooldown for {rounds} more {rounds:round|rounds}.</source>
      <translation>{spell} è in ricarica per ancora {rounds} {rounds:round|round}.</translation>
    </message>
    <message>
      <source>{spell}: cooldown of {rounds} {rounds:round|rounds}.</source>
      <translation>{spell}: ricarica di {rounds} {rounds:round|round}.</translation>
    </message>
    <message>
      <source>{spell}: cooldown {rounds}</source>
      <translation>{spell}: ricarica {rounds}</translation>
    </message>
    <message>
      <source>{spell}: {pm} PM</source>
      <translation>{spell}: {pm} PM</translation>
    </message>
    <message>
      <source>{stance}, {blood} blood, {blessings} {blessings:blessing|blessings}</source>
      <translation>{stance}, {blood} sangue, {blessings} {blessings:benedizione|benedizioni}</translation>
    </message>
    <message>
      <source>{start} {legs:join= }</source>
      <translation>{start} {legs:join= }</translation>
    </message>
    <message>
      <source>{steps} steps</source>
      <translation>{steps} passi</translation>
    </message>
    <message>
      <source>{storey}  (Page Up, Page Down)</source>
      <translation>{storey}  (Pag↑, Pag↓)</translation>
    </message>
    <message>
      <source>{storey}: no door or stairs lead to {names}.</source>
      <translation>{storey}: nessuna porta o scala conduce a {names}.</translation>
    </message>
    <message>
      <source>{summary} Type {count:the d20|each d20} last, or leave that to the app.</source>
      <translation>{summary} Scrivi {count:il d20|ogni d20} per ultimo, oppure lascia che lo tiri l’app.</translation>
    </message>
    <message>
      <source>{tactics:join=. }.</source>
      <translation>{tactics:join=. }.</translation>
    </message>
    <message>
      <source>{target} is in the way, so {name} must charge that model.</source>
      <translation>{target} si frappone, quindi {name} deve caricare quel modello.</translation>
    </message>
    <message>
      <source>{template}: {names}</source>
      <translation>{template}: {names}</translation>
    </message>
    <message>
      <source>{terms:join= + }, less armour.</source>
      <translation>{terms:join= + }, meno l’armatura.</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{text} is not from 1 to {most}</source>
      <translation>{text} non è tra 1 e {most}</translation>
    </message>
    <message>
      <source>{there:%} to get there, {fall:%} to risk a fall</source>
      <translation>{there:%} di arrivare, {fall:%} di rischiare una caduta</translation>
    </message>
    <message>
      <source>{title} report</source>
      <translation>Rapporto: {title}</translation>
    </message>
    <message>
      <source>{title} {number}</source>
      <translation>{title} {number}</translation>
    </message>
    <message>
      <source>{title} → {choice}</source>
      <translation>{title} → {choice}</translation>
    </message>
    <message>
      <source>{title}, attack {number}</source>
      <translation>{title}, attacco {number}</translation>
    </message>
    <message>
      <source>{title}, rolled again</source>
      <translation>{title}, tiro ripetuto</translation>
    </message>
    <message>
      <source>{title}. {effect}</source>
      <translation>{title}. {effect}</translation>
    </message>
    <message>
      <source>{title}: FLAMETHROWER hits without a roll.</source>
      <translation>{title}: FLAMETHROWER colpisce senza tiro.</translation>
    </message>
    <message>
      <source>{title}: a success, with no roll.</source>
      <translation>{title}: successo, senza tiro.</translation>
    </message>
    <message>
      <source>{title}: no D6, since it could change nothing.</source>
      <translation>{title}: niente D6, perché non cambierebbe nulla.</translation>
    </message>
    <message>
      <source>{title}: the D6 shows {face}, and needs {least}.</source>
      <translation>{title}: il D6 dà {face}, e serve {least}.</translation>
    </message>
    <message>
      <source>{title}: the D6 shows {face}, for {inches}″.</source>
      <translation>{title}: {face} sul D6, quindi fino a {inches}″.</translation>
    </message>
    <message>
      <source>{title}: the D6 shows {face}.</source>
      <translation>{title}: il D6 fa {face}.</translation>
    </message>
    <message>
      <source>{title}: the {die} gives {number}.</source>
      <translation>{title}: il {die} dà {number}.</translation>
    </message>
    <message>
      <source>{title}: {faces}</source>
      <translation>{title}: {faces}</translation>
    </message>
    <message>
      <source>{title}: {inches}″, with no D6 (HEAVY).</source>
      <translation>{title}: {inches}″, senza D6 (PESANTE).</translation>
    </message>
    <message>
      <source>{title}: {result}, without a roll</source>
      <translation>{title}: {result}, senza tiro</translation>
    </message>
    <message>
      <source>{title}: {total}, {result} ({dice})</source>
      <translation>{title}: {total}, {result} ({dice})</translation>
    </message>
    <message>
      <source>{total}  triple!</source>
      <translation>{total}  tris!</translation>
    </message>
    <message>
      <source>{total}  triple: best</source>
      <translation>{total}  tris: primo</translation>
    </message>
    <message>
      <source>{total}  triple: worst</source>
      <translation>{total}  tris: ultimo</translation>
    </message>
    <message>
      <source>{total}  {chance} best</source>
      <translation>{total}  1º: {chance}</translation>
    </message>
    <message>
      <source>{total} (triple: {outcome})</source>
      <translation>{total}, tris: {outcome}</translation>
    </message>
    <message>
      <source>{to} {door}</source>
      <translation>{to} {door}</translation>
    </message>
    <message>
      <source>{value} is not possible for {field}.</source>
      <translation>{value} non è un valore possibile per {field}.</translation>
    </message>
    <message>
      <source>{verdict} · {distance} · {share:%} seen</source>
      <translation>{verdict} · {distance} · {share:%} in vista</translation>
    </message>
    <message>
      <source>{weapon} goes to {names}.</source>
      <translation>{weapon} va a {names}.</translation>
    </message>
    <message>
      <source>{what} at {place}</source>
      <translation>{what} in {place}</translation>
    </message>
    <message>
      <source>{what} fails.</source>
      <translation>{what} fallisce.</translation>
    </message>
    <message>
      <source>{what} succeeds.</source>
      <translation>{what} riesce.</translation>
    </message>
    <message>
      <source>{what} {old} → {new}</source>
      <translation>{what} {old} → {new}</translation>
    </message>
    <message>
      <source>{what} {so} the secret {title} {of}</source>
      <translation>{what} {so} la scelta segreta {title} {of}</translation>
    </message>
    <message>
      <source>{what} {value}</source>
      <translation>{what} {value}</translation>
    </message>
    <message>
      <source>{what}, against whom?</source>
      <translation>{what}, contro chi?</translation>
    </message>
    <message>
      <source>{what}, {pm} PM.</source>
      <translation>{what}, {pm} PM.</translation>
    </message>
    <message>
      <source>{whom} is hit as by a mine</source>
      <translation>{whom} è colpito come da una mina</translation>
    </message>
    <message>
      <source>{whom} {so} a base of {mm} mm or more</source>
      <translation>{whom} {so} una basetta di {mm} mm o più</translation>
    </message>
    <message>
      <source>{whom} {so} at least {count} {kin} within {inches}″, {in_sight}, with keyword {keyword}, on a base of {mm} mm or more</source>
      <translation>{whom} {so} almeno {count} {kin} entro {inches}″, {in_sight}, con parola chiave {keyword}, su basetta di {mm} mm o più</translation>
    </message>
    <message>
      <source>{whom} {so} marked by this rule</source>
      <translation>{whom} {so} marcato da questa regola</translation>
    </message>
    <message>
      <source>{whom} {so} the keyword {keyword}</source>
      <translation>{whom} {so} la parola chiave {keyword}</translation>
    </message>
    <message>
      <source>{whom} {so} within {reach}″ of that marker</source>
      <translation>{whom} {so} entro {reach}″ da quel segnalino</translation>
    </message>
    <message>
      <source>{whom} {so} within {reach}″ of {marker}</source>
      <translation>{whom} {so} entro {reach}″ da {marker}</translation>
    </message>
    <message>
      <source>{whom} {so} {count} or more {marker} markers</source>
      <translation>{whom} {so} {count} o più segnalini {marker}</translation>
    </message>
    <message>
      <source>{whom} {so} {fact}</source>
      <translation>{whom} {so} {fact}</translation>
    </message>
    <message>
      <source>{whom} {so} {ground}</source>
      <translation>{whom} {so} {ground}</translation>
    </message>
    <message>
      <source>{whom} {so} {how} {marker}</source>
      <translation>{whom} {so} {how} {marker}</translation>
    </message>
    <message>
      <source>{whom} {so} {marker}</source>
      <translation>{whom} {so} {marker}</translation>
    </message>
    <message>
      <source>{whom} {so} {standing}</source>
      <translation>{whom} {so} {standing}</translation>
    </message>
    <message>
      <source>{who}: {choice}</source>
      <translation>{who}: {choice}</translation>
    </message>
    <message>
      <source>{why}
Hold Alt to place it anyway.</source>
      <translation>{why}
Tieni premuto Alt per piazzarla comunque.</translation>
    </message>
    <message>
      <source>{why} All of them play here.</source>
      <translation>{why} Qui giocano tutti.</translation>
    </message>
    <message>
      <source>{why}: {by:+} {marker} on {name}, now {now}.</source>
      <translation>{why}: {by:+} {marker} su {name}, ora {now}.</translation>
    </message>
    <message>
      <source>{width} × {height} pixels</source>
      <translation>{width} × {height} pixel</translation>
    </message>
    <message>
      <source>“Otherwise” needs a cost, a roll or a choice above it.</source>
      <translation>«Altrimenti» richiede prima un costo, un tiro o una scelta.</translation>
    </message>
    <message>
      <source>“{clause}” does nothing with “{when}”.</source>
      <translation>«{clause}» non ha effetto con «{when}».</translation>
    </message>
    <message>
      <source>“{name}” is taken for the catalogue's “{listed}”.</source>
      <translation>«{name}» corrisponde a «{listed}» nel catalogo.</translation>
    </message>
    <message>
      <source>“{rule}” ends the battle.</source>
      <translation>«{rule}» pone fine alla battaglia.</translation>
    </message>
    <message>
      <source>“{rule}” is skipped at “{clause}”: there is no such marker, secret or attacker.</source>
      <translation>La regola «{rule}» si ferma a «{clause}»: quel segnalino, segreto o attaccante non c’è.</translation>
    </message>
    <message>
      <source>“{text}” is neither a number nor dice such as 3d10.</source>
      <translation>«{text}» non è un numero né un tiro come 3d10.</translation>
    </message>
    <message>
      <source>“{text}” is not a list of dice.</source>
      <translation>«{text}» non è un elenco di dadi.</translation>
    </message>
    <message>
      <source>“{text}” is not a size.</source>
      <translation>«{text}» non è una misura.</translation>
    </message>
    <message>
      <source>“{text}” is not a total.</source>
      <translation>«{text}» non è un totale.</translation>
    </message>
    <message>
      <source>• {rule}</source>
      <translation>• {rule}</translation>
    </message>
  </context>
</TS>
