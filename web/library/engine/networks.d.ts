// The build writes networks.js: the names of the games that have a network.
declare const networks: string[];
export default networks;
