/**
 * These are short, harmless words of the dictionary. None begins another, so two passphrases still
 * differ when their spaces are left out. Four of them have over 38 bits.
 */
export const CARD_WORDS = `
  able actor admit agree aim alarm album alike alive allow amaze angel angle apple apply apron
  area army arrow art ask attic avoid awake award aware baby back badge bag baker bank bark barn
  bath bay beach beak bean beard beat beef begin bell belt bench bend best big bike bill bird bit
  blank blink blog boat boil book boot boss bowl box brain brand brave brick brief bring broad
  broom brush bunch busy buzz cable cage cake calf call calm camel camp canal candy cap card care
  carry cart case catch cave chain chair chalk chase chat cheap check cheek cheer chef chess child
  chin chips chop city clap class claw clay clean clear clerk click cliff climb clock cloth cloud
  clown club clue coach coal coast coat coin cold comb comic cook cool copy corn cost couch count
  court cover crab craft crawl cream crop cross crowd crown cube cup cure curly curve cute dad
  daily damp dance dare dark data dawn day deal deep delay desk diary diet dig dish ditch dive
  doll door dot dozen drag drama draw dream dress drill drink drive drop drum dry duck dust duty
  eager eagle earth east easy eat echo edge edit egg elbow elect empty end enjoy enter entry equal
  error essay event exact exam exist exit extra face fact fall fan farm fast feed feel fence fetch
  field fig file fill film final fine fire firm fish fit fix flag flame flat float flood floor
  flute fly foggy fold folk fond food foot force fork form fox frame free fresh frog front frost
  fruit fry fuel full funny game gate get giant gift give glad glass glove glue goal gold golf
  goods goose grab grade grain grape grass green greet grill group grow guard guess guide gym
  habit half hand happy hat have heat heavy help hen hero hide hike hill hobby home honey hook
  hope horn hotel house huge human humid hunt hurry hut ice ideal image inch ink iron item jam jar
  jazz job jog join joke joy judge juice jump keen keep key kind king kiss kite label lake lamb
  lamp land large last lawn lay lead leaf learn leave legal lemon lend let level lid life lift
  like limit line link lion list live load loaf lobby local lock long look lorry loud low loyal
  lucky lunch magic make mall mango map mark mask match mayor meal media melon melt mend menu
  metal mild mile milk mint miss mix money month mood moon mop mouse mouth move movie mud mug
  music nail name nap neat neck need nest net news next nice nod noise noisy noon north note noun
  novel nurse oak ocean offer oil old olive onion open opera order oven owl owner pack page paint
  panda paper park party pass pasta path paw pay peach pearl peel pen pet phone photo piano pick
  pile pilot pine pink pipe pizza place plant plate play plot plug poem poet point pond pool pop
  port post pound power press price pride print prize proud prove pull pupil puppy pure purse push
  put queen quick quit quiz race radio rainy rank rare raw reach ready relax rent reply rest rice
  rich ride ripe risk river roast robot rock roof room rope round rug ruler run rush safe salad
  salty same sand sauce save say scarf score seal seat seed send serve set shade shake shape share
  shark sharp shed sheep sheet shelf shell shine shiny ship shirt shop shore short shout show shut
  sign silk sing sir sit skate skill skip sky sleep slice slide slip slope small smart smile snack
  snail snake snowy soap sock soda sofa soft soil solid solve song sort sound soup sour south
  space speak speed spell spend spice spicy spill spin spoon sport spot spy staff stage stamp
  stand start state stay steam steep step stick stiff sting stir stone stool stop store stork
  storm story stove stuck study stuff style sugar suit sunny sure swan sweat sweep swim swing
  table take talk tall tape task taste tasty taxi teach team tear tell tense tent term test text
  thank thing think throw tidy tie tiger time tiny tip tired title toast tone tool tooth topic
  total tour towel tower town toy track trade train tram trap tray treat tree trick trip truck
  true trust truth try tube tulip tune turn twin twist type uncle unit upper user usual value van
  vase verb vet video view visa visit voice vote vowel wage wake walk wall want warm wash wasp
  watch water well west wet wheat wheel wide wild windy wing wipe wire wise wish wolf wool word
  work world worth yard yawn year young youth zebra zoo
`
  .trim()
  .split(/\s+/);
