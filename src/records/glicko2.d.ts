/** The little that we use of the library, which ships no types. */
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  export class Glicko2 {
    constructor(settings: { tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    updateRatings(games: [Player, Player, number][]): void;
  }
}
