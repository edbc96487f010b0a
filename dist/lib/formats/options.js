export const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
export const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');
