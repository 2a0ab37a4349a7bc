/** The host ends a search by throwing from here. No search leaves anything to tidy up. */
export declare function checkpoint(): void;
