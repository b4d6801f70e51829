mod directing;
mod helpers;
mod playing;
mod reading;
