# Names and classes only. `taking` lists the findings that hold for a patient who takes the drug.
anticoagulant: {name: {zh: 抗凝药, en: Anticoagulant}, zh: [抗凝剂], en: [blood thinner], taking: [anticoagulant_use]}
warfarin: {name: {zh: 华法林, en: Warfarin}, en: [coumadin], parents: [anticoagulant]}
rivaroxaban: {name: {zh: 利伐沙班, en: Rivaroxaban}, zh: [拜瑞妥], en: [xarelto], parents: [anticoagulant]}
apixaban: {name: {zh: 阿哌沙班, en: Apixaban}, en: [eliquis], parents: [anticoagulant]}
edoxaban: {name: {zh: 艾多沙班, en: Edoxaban}, parents: [anticoagulant]}
dabigatran: {name: {zh: 达比加群, en: Dabigatran}, zh: [达比加群酯], en: [pradaxa], parents: [anticoagulant]}
heparin: {name: {zh: 肝素, en: Heparin}, parents: [anticoagulant]}
enoxaparin: {name: {zh: 依诺肝素, en: Enoxaparin}, zh: [低分子肝素], en: [lovenox], parents: [anticoagulant]}
antiplatelet: {name: {zh: 抗血小板药, en: Antiplatelet}, taking: [antiplatelet_use]}
aspirin: {name: {zh: 阿司匹林, en: Aspirin}, zh: [阿斯匹林, 拜阿司匹灵], parents: [antiplatelet]}
clopidogrel: {name: {zh: 氯吡格雷, en: Clopidogrel}, zh: [波立维], en: [plavix], parents: [antiplatelet]}
ticagrelor: {name: {zh: 替格瑞洛, en: Ticagrelor}, parents: [antiplatelet]}
cilostazol: {name: {zh: 西洛他唑, en: Cilostazol}, parents: [antiplatelet]}
thrombolytic: {name: {zh: 溶栓药, en: Thrombolytic}}
alteplase: {name: {zh: 阿替普酶, en: Alteplase}, parents: [thrombolytic]}
urokinase: {name: {zh: 尿激酶, en: Urokinase}, parents: [thrombolytic]}
nitrate: {name: {zh: 硝酸酯类, en: Nitrate}}
nitroglycerin: {name: {zh: 硝酸甘油, en: Nitroglycerin}, en: [glyceryl trinitrate, GTN], parents: [nitrate]}
isosorbide_dinitrate: {name: {zh: 硝酸异山梨酯, en: Isosorbide dinitrate}, zh: [消心痛], parents: [nitrate]}
isosorbide_mononitrate: {name: {zh: 单硝酸异山梨酯, en: Isosorbide mononitrate}, parents: [nitrate]}
pde5_inhibitor: {name: {zh: 磷酸二酯酶5抑制剂, en: PDE5 inhibitor}}
sildenafil: {name: {zh: 西地那非, en: Sildenafil}, zh: [万艾可, 伟哥], en: [viagra], parents: [pde5_inhibitor]}
tadalafil: {name: {zh: 他达拉非, en: Tadalafil}, en: [cialis], parents: [pde5_inhibitor]}
beta_blocker: {name: {zh: β受体阻滞剂, en: Beta blocker}, taking: [beta_blocker_use]}
metoprolol: {name: {zh: 美托洛尔, en: Metoprolol}, zh: [倍他乐克], parents: [beta_blocker]}
bisoprolol: {name: {zh: 比索洛尔, en: Bisoprolol}, parents: [beta_blocker]}
atenolol: {name: {zh: 阿替洛尔, en: Atenolol}, parents: [beta_blocker]}
propranolol: {name: {zh: 普萘洛尔, en: Propranolol}, zh: [心得安], parents: [beta_blocker]}
carvedilol: {name: {zh: 卡维地洛, en: Carvedilol}, parents: [beta_blocker]}
labetalol: {name: {zh: 拉贝洛尔, en: Labetalol}, parents: [beta_blocker]}
ace_inhibitor: {name: {zh: 血管紧张素转换酶抑制剂, en: ACE inhibitor}, en: [ACEI], taking: [ace_inhibitor_use]}
captopril: {name: {zh: 卡托普利, en: Captopril}, parents: [ace_inhibitor]}
enalapril: {name: {zh: 依那普利, en: Enalapril}, parents: [ace_inhibitor]}
benazepril: {name: {zh: 贝那普利, en: Benazepril}, parents: [ace_inhibitor]}
perindopril: {name: {zh: 培哚普利, en: Perindopril}, parents: [ace_inhibitor]}
ramipril: {name: {zh: 雷米普利, en: Ramipril}, parents: [ace_inhibitor]}
lisinopril: {name: {zh: 赖诺普利, en: Lisinopril}, parents: [ace_inhibitor]}
angiotensin_blocker:
  name: {zh: 血管紧张素受体拮抗剂, en: Angiotensin receptor blocker}
  en: [ARB]
  taking: [potassium_retaining_drug]
losartan: {name: {zh: 氯沙坦, en: Losartan}, parents: [angiotensin_blocker]}
valsartan: {name: {zh: 缬沙坦, en: Valsartan}, zh: [代文], parents: [angiotensin_blocker]}
irbesartan: {name: {zh: 厄贝沙坦, en: Irbesartan}, parents: [angiotensin_blocker]}
telmisartan: {name: {zh: 替米沙坦, en: Telmisartan}, parents: [angiotensin_blocker]}
candesartan: {name: {zh: 坎地沙坦, en: Candesartan}, parents: [angiotensin_blocker]}
sacubitril_valsartan:
  name: {zh: 沙库巴曲缬沙坦, en: Sacubitril valsartan}
  zh: [诺欣妥]
  en: [entresto]
  parents: [angiotensin_blocker]
calcium_blocker: {name: {zh: 钙通道阻滞剂, en: Calcium channel blocker}}
amlodipine: {name: {zh: 氨氯地平, en: Amlodipine}, zh: [络活喜], parents: [calcium_blocker]}
nifedipine: {name: {zh: 硝苯地平, en: Nifedipine}, zh: [拜新同], parents: [calcium_blocker]}
felodipine: {name: {zh: 非洛地平, en: Felodipine}, parents: [calcium_blocker]}
diltiazem: {name: {zh: 地尔硫卓, en: Diltiazem}, parents: [calcium_blocker]}
verapamil: {name: {zh: 维拉帕米, en: Verapamil}, parents: [calcium_blocker]}
diuretic: {name: {zh: 利尿剂, en: Diuretic}, zh: [利尿药], en: [water pill], taking: [diuretic_use]}
furosemide: {name: {zh: 呋塞米, en: Furosemide}, zh: [速尿], en: [frusemide, lasix], parents: [diuretic]}
torasemide: {name: {zh: 托拉塞米, en: Torasemide}, parents: [diuretic]}
hydrochlorothiazide: {name: {zh: 氢氯噻嗪, en: Hydrochlorothiazide}, zh: [双氢克尿噻], en: [HCTZ], parents: [diuretic]}
indapamide: {name: {zh: 吲达帕胺, en: Indapamide}, parents: [diuretic]}
spironolactone:
  name: {zh: 螺内酯, en: Spironolactone}
  zh: [安体舒通]
  parents: [diuretic]
  taking: [potassium_retaining_drug]
antiarrhythmic: {name: {zh: 抗心律失常药, en: Antiarrhythmic}}
amiodarone: {name: {zh: 胺碘酮, en: Amiodarone}, zh: [可达龙], parents: [antiarrhythmic], taking: [amiodarone_use]}
propafenone: {name: {zh: 普罗帕酮, en: Propafenone}, parents: [antiarrhythmic]}
sotalol: {name: {zh: 索他洛尔, en: Sotalol}, parents: [antiarrhythmic]}
digoxin: {name: {zh: 地高辛, en: Digoxin}, parents: [antiarrhythmic], taking: [digoxin_use]}
statin: {name: {zh: 他汀类, en: Statin}, zh: [他汀], taking: [statin_use]}
atorvastatin: {name: {zh: 阿托伐他汀, en: Atorvastatin}, zh: [立普妥], en: [lipitor], parents: [statin]}
rosuvastatin: {name: {zh: 瑞舒伐他汀, en: Rosuvastatin}, parents: [statin]}
simvastatin: {name: {zh: 辛伐他汀, en: Simvastatin}, parents: [statin]}
pravastatin: {name: {zh: 普伐他汀, en: Pravastatin}, parents: [statin]}
glucose_lowering: {name: {zh: 降糖药, en: Glucose-lowering drug}, taking: [glucose_lowering_drug]}
metformin: {name: {zh: 二甲双胍, en: Metformin}, zh: [格华止], parents: [glucose_lowering]}
glibenclamide: {name: {zh: 格列本脲, en: Glibenclamide}, zh: [优降糖], en: [glyburide], parents: [glucose_lowering]}
gliclazide: {name: {zh: 格列齐特, en: Gliclazide}, parents: [glucose_lowering]}
glimepiride: {name: {zh: 格列美脲, en: Glimepiride}, parents: [glucose_lowering]}
glipizide: {name: {zh: 格列吡嗪, en: Glipizide}, parents: [glucose_lowering]}
repaglinide: {name: {zh: 瑞格列奈, en: Repaglinide}, parents: [glucose_lowering]}
acarbose: {name: {zh: 阿卡波糖, en: Acarbose}, zh: [拜唐苹], parents: [glucose_lowering]}
sitagliptin: {name: {zh: 西格列汀, en: Sitagliptin}, parents: [glucose_lowering]}
dapagliflozin: {name: {zh: 达格列净, en: Dapagliflozin}, parents: [glucose_lowering]}
empagliflozin: {name: {zh: 恩格列净, en: Empagliflozin}, parents: [glucose_lowering]}
pioglitazone: {name: {zh: 吡格列酮, en: Pioglitazone}, parents: [glucose_lowering]}
liraglutide: {name: {zh: 利拉鲁肽, en: Liraglutide}, parents: [glucose_lowering]}
semaglutide: {name: {zh: 司美格鲁肽, en: Semaglutide}, parents: [glucose_lowering]}
insulin: {name: {zh: 胰岛素, en: Insulin}, parents: [glucose_lowering], taking: [insulin_use]}
antithyroid: {name: {zh: 抗甲状腺药, en: Antithyroid drug}, taking: [antithyroid_drug]}
thiamazole: {name: {zh: 甲巯咪唑, en: Thiamazole}, zh: [他巴唑, 赛治], en: [methimazole], parents: [antithyroid]}
propylthiouracil: {name: {zh: 丙硫氧嘧啶, en: Propylthiouracil}, parents: [antithyroid]}
corticosteroid: {name: {zh: 糖皮质激素, en: Corticosteroid}, taking: [steroid_use]}
prednisone: {name: {zh: 泼尼松, en: Prednisone}, zh: [强的松], parents: [corticosteroid]}
prednisolone: {name: {zh: 泼尼松龙, en: Prednisolone}, parents: [corticosteroid]}
methylprednisolone: {name: {zh: 甲泼尼龙, en: Methylprednisolone}, zh: [甲强龙, 美卓乐], parents: [corticosteroid]}
dexamethasone: {name: {zh: 地塞米松, en: Dexamethasone}, parents: [corticosteroid]}
hydrocortisone: {name: {zh: 氢化可的松, en: Hydrocortisone}, parents: [corticosteroid]}
immunosuppressant: {name: {zh: 免疫抑制剂, en: Immunosuppressant}, taking: [immunosuppressant_use]}
methotrexate: {name: {zh: 甲氨蝶呤, en: Methotrexate}, parents: [immunosuppressant]}
azathioprine: {name: {zh: 硫唑嘌呤, en: Azathioprine}, parents: [immunosuppressant]}
ciclosporin: {name: {zh: 环孢素, en: Ciclosporin}, en: [cyclosporine], parents: [immunosuppressant]}
tacrolimus: {name: {zh: 他克莫司, en: Tacrolimus}, parents: [immunosuppressant]}
mycophenolate: {name: {zh: 吗替麦考酚酯, en: Mycophenolate}, zh: [霉酚酸酯], parents: [immunosuppressant]}
cyclophosphamide: {name: {zh: 环磷酰胺, en: Cyclophosphamide}, parents: [immunosuppressant]}
leflunomide: {name: {zh: 来氟米特, en: Leflunomide}, parents: [immunosuppressant]}
rituximab: {name: {zh: 利妥昔单抗, en: Rituximab}, parents: [immunosuppressant]}
adalimumab: {name: {zh: 阿达木单抗, en: Adalimumab}, parents: [immunosuppressant]}
infliximab: {name: {zh: 英夫利昔单抗, en: Infliximab}, parents: [immunosuppressant]}
cytotoxic: {name: {zh: 化疗药, en: Cytotoxic drug}, taking: [chemotherapy]}
cisplatin: {name: {zh: 顺铂, en: Cisplatin}, parents: [cytotoxic]}
carboplatin: {name: {zh: 卡铂, en: Carboplatin}, parents: [cytotoxic]}
oxaliplatin: {name: {zh: 奥沙利铂, en: Oxaliplatin}, parents: [cytotoxic]}
paclitaxel: {name: {zh: 紫杉醇, en: Paclitaxel}, parents: [cytotoxic]}
docetaxel: {name: {zh: 多西他赛, en: Docetaxel}, parents: [cytotoxic]}
fluorouracil: {name: {zh: 氟尿嘧啶, en: Fluorouracil}, parents: [cytotoxic]}
capecitabine: {name: {zh: 卡培他滨, en: Capecitabine}, parents: [cytotoxic]}
doxorubicin: {name: {zh: 多柔比星, en: Doxorubicin}, zh: [阿霉素], parents: [cytotoxic]}
gemcitabine: {name: {zh: 吉西他滨, en: Gemcitabine}, parents: [cytotoxic]}
nsaid: {name: {zh: 非甾体抗炎药, en: NSAID}, taking: [nsaid_use]}
ibuprofen: {name: {zh: 布洛芬, en: Ibuprofen}, zh: [芬必得, 美林], en: [advil], parents: [nsaid]}
diclofenac: {name: {zh: 双氯芬酸, en: Diclofenac}, zh: [扶他林], parents: [nsaid]}
naproxen: {name: {zh: 萘普生, en: Naproxen}, parents: [nsaid]}
celecoxib: {name: {zh: 塞来昔布, en: Celecoxib}, parents: [nsaid]}
etoricoxib: {name: {zh: 依托考昔, en: Etoricoxib}, parents: [nsaid]}
indometacin: {name: {zh: 吲哚美辛, en: Indometacin}, zh: [消炎痛], en: [indomethacin], parents: [nsaid]}
meloxicam: {name: {zh: 美洛昔康, en: Meloxicam}, parents: [nsaid]}
loxoprofen: {name: {zh: 洛索洛芬, en: Loxoprofen}, parents: [nsaid]}
opioid: {name: {zh: 阿片类药, en: Opioid}, taking: [opioid_use]}
morphine: {name: {zh: 吗啡, en: Morphine}, parents: [opioid]}
fentanyl: {name: {zh: 芬太尼, en: Fentanyl}, parents: [opioid]}
oxycodone: {name: {zh: 羟考酮, en: Oxycodone}, parents: [opioid]}
tramadol: {name: {zh: 曲马多, en: Tramadol}, parents: [opioid]}
codeine: {name: {zh: 可待因, en: Codeine}, parents: [opioid]}
pethidine: {name: {zh: 哌替啶, en: Pethidine}, zh: [杜冷丁], en: [meperidine], parents: [opioid]}
methadone: {name: {zh: 美沙酮, en: Methadone}, parents: [opioid]}
antibiotic: {name: {zh: 抗生素, en: Antibiotic}, zh: [抗菌药, 消炎药], taking: [antibiotic_use]}
vancomycin: {name: {zh: 万古霉素, en: Vancomycin}, parents: [antibiotic]}
linezolid: {name: {zh: 利奈唑胺, en: Linezolid}, parents: [antibiotic]}
clindamycin: {name: {zh: 克林霉素, en: Clindamycin}, parents: [antibiotic]}
metronidazole: {name: {zh: 甲硝唑, en: Metronidazole}, parents: [antibiotic]}
tinidazole: {name: {zh: 替硝唑, en: Tinidazole}, parents: [antibiotic]}
nitrofurantoin: {name: {zh: 呋喃妥因, en: Nitrofurantoin}, parents: [antibiotic]}
fosfomycin: {name: {zh: 磷霉素, en: Fosfomycin}, parents: [antibiotic]}
meropenem: {name: {zh: 美罗培南, en: Meropenem}, parents: [antibiotic]}
imipenem: {name: {zh: 亚胺培南, en: Imipenem}, parents: [antibiotic]}
penicillins: {name: {zh: 青霉素类, en: Penicillin}, zh: [青霉素, 盘尼西林], en: [PCN], parents: [antibiotic]}
amoxicillin: {name: {zh: 阿莫西林, en: Amoxicillin}, en: [amoxycillin], parents: [penicillins]}
co_amoxiclav:
  name: {zh: 阿莫西林克拉维酸, en: Co amoxiclav}
  zh: [阿莫西林克拉维酸钾]
  en: [augmentin, amoxicillin clavulanate]
  parents: [penicillins]
ampicillin: {name: {zh: 氨苄西林, en: Ampicillin}, parents: [penicillins]}
piperacillin: {name: {zh: 哌拉西林, en: Piperacillin}, parents: [penicillins]}
cephalosporins: {name: {zh: 头孢菌素类, en: Cephalosporin}, zh: [头孢, 头孢类, 先锋霉素], parents: [antibiotic]}
cefalexin: {name: {zh: 头孢氨苄, en: Cefalexin}, en: [cephalexin], parents: [cephalosporins]}
cefazolin: {name: {zh: 头孢唑林, en: Cefazolin}, parents: [cephalosporins]}
cefuroxime: {name: {zh: 头孢呋辛, en: Cefuroxime}, parents: [cephalosporins]}
cefaclor: {name: {zh: 头孢克洛, en: Cefaclor}, parents: [cephalosporins]}
cefixime: {name: {zh: 头孢克肟, en: Cefixime}, parents: [cephalosporins]}
ceftriaxone: {name: {zh: 头孢曲松, en: Ceftriaxone}, parents: [cephalosporins]}
ceftazidime: {name: {zh: 头孢他啶, en: Ceftazidime}, parents: [cephalosporins]}
cefoperazone: {name: {zh: 头孢哌酮, en: Cefoperazone}, parents: [cephalosporins]}
cefepime: {name: {zh: 头孢吡肟, en: Cefepime}, parents: [cephalosporins]}
macrolides: {name: {zh: 大环内酯类, en: Macrolide}, parents: [antibiotic]}
azithromycin: {name: {zh: 阿奇霉素, en: Azithromycin}, parents: [macrolides]}
clarithromycin: {name: {zh: 克拉霉素, en: Clarithromycin}, parents: [macrolides]}
erythromycin: {name: {zh: 红霉素, en: Erythromycin}, parents: [macrolides]}
roxithromycin: {name: {zh: 罗红霉素, en: Roxithromycin}, parents: [macrolides]}
quinolones: {name: {zh: 喹诺酮类, en: Quinolone}, en: [fluoroquinolone], parents: [antibiotic]}
levofloxacin: {name: {zh: 左氧氟沙星, en: Levofloxacin}, zh: [左氧], parents: [quinolones]}
moxifloxacin: {name: {zh: 莫西沙星, en: Moxifloxacin}, parents: [quinolones]}
ciprofloxacin: {name: {zh: 环丙沙星, en: Ciprofloxacin}, parents: [quinolones]}
norfloxacin: {name: {zh: 诺氟沙星, en: Norfloxacin}, zh: [氟哌酸], parents: [quinolones]}
aminoglycosides: {name: {zh: 氨基糖苷类, en: Aminoglycoside}, parents: [antibiotic], taking: [nephrotoxin_exposure]}
gentamicin: {name: {zh: 庆大霉素, en: Gentamicin}, parents: [aminoglycosides]}
amikacin: {name: {zh: 阿米卡星, en: Amikacin}, parents: [aminoglycosides]}
streptomycin: {name: {zh: 链霉素, en: Streptomycin}, parents: [aminoglycosides]}
tetracyclines: {name: {zh: 四环素类, en: Tetracycline}, zh: [四环素], parents: [antibiotic]}
doxycycline: {name: {zh: 多西环素, en: Doxycycline}, parents: [tetracyclines]}
minocycline: {name: {zh: 米诺环素, en: Minocycline}, parents: [tetracyclines]}
sulfonamides:
  name: {zh: 磺胺类, en: Sulfonamide}
  zh: [磺胺]
  en: [sulfa, sulpha]
  parents: [antibiotic]
  taking: [high_risk_rash_drug]
co_trimoxazole:
  name: {zh: 复方磺胺甲噁唑, en: Co trimoxazole}
  zh: [复方新诺明]
  en: [bactrim, trimethoprim sulfamethoxazole]
  parents: [sulfonamides]
antituberculous: {name: {zh: 抗结核药, en: Antituberculous drug}, taking: [hepatotoxic_drug]}
isoniazid: {name: {zh: 异烟肼, en: Isoniazid}, parents: [antituberculous]}
rifampicin: {name: {zh: 利福平, en: Rifampicin}, en: [rifampin], parents: [antituberculous]}
pyrazinamide: {name: {zh: 吡嗪酰胺, en: Pyrazinamide}, parents: [antituberculous]}
ethambutol: {name: {zh: 乙胺丁醇, en: Ethambutol}, parents: [antituberculous]}
antifungal: {name: {zh: 抗真菌药, en: Antifungal}}
fluconazole: {name: {zh: 氟康唑, en: Fluconazole}, parents: [antifungal]}
itraconazole: {name: {zh: 伊曲康唑, en: Itraconazole}, parents: [antifungal]}
voriconazole: {name: {zh: 伏立康唑, en: Voriconazole}, parents: [antifungal]}
antiviral: {name: {zh: 抗病毒药, en: Antiviral}}
oseltamivir: {name: {zh: 奥司他韦, en: Oseltamivir}, zh: [达菲], en: [tamiflu], parents: [antiviral]}
aciclovir: {name: {zh: 阿昔洛韦, en: Aciclovir}, en: [acyclovir], parents: [antiviral]}
valaciclovir: {name: {zh: 伐昔洛韦, en: Valaciclovir}, en: [valacyclovir], parents: [antiviral]}
entecavir: {name: {zh: 恩替卡韦, en: Entecavir}, parents: [antiviral]}
tenofovir: {name: {zh: 替诺福韦, en: Tenofovir}, parents: [antiviral]}
proton_pump_inhibitor: {name: {zh: 质子泵抑制剂, en: Proton pump inhibitor}, en: [PPI]}
omeprazole: {name: {zh: 奥美拉唑, en: Omeprazole}, parents: [proton_pump_inhibitor]}
esomeprazole: {name: {zh: 艾司奥美拉唑, en: Esomeprazole}, zh: [埃索美拉唑], parents: [proton_pump_inhibitor]}
pantoprazole: {name: {zh: 泮托拉唑, en: Pantoprazole}, parents: [proton_pump_inhibitor]}
rabeprazole: {name: {zh: 雷贝拉唑, en: Rabeprazole}, parents: [proton_pump_inhibitor]}
lansoprazole: {name: {zh: 兰索拉唑, en: Lansoprazole}, parents: [proton_pump_inhibitor]}
antidepressant: {name: {zh: 抗抑郁药, en: Antidepressant}, taking: [antidepressant_use]}
sertraline: {name: {zh: 舍曲林, en: Sertraline}, parents: [antidepressant]}
fluoxetine: {name: {zh: 氟西汀, en: Fluoxetine}, parents: [antidepressant]}
paroxetine: {name: {zh: 帕罗西汀, en: Paroxetine}, parents: [antidepressant]}
escitalopram: {name: {zh: 艾司西酞普兰, en: Escitalopram}, parents: [antidepressant]}
citalopram: {name: {zh: 西酞普兰, en: Citalopram}, parents: [antidepressant]}
venlafaxine: {name: {zh: 文拉法辛, en: Venlafaxine}, parents: [antidepressant]}
duloxetine: {name: {zh: 度洛西汀, en: Duloxetine}, parents: [antidepressant]}
mirtazapine: {name: {zh: 米氮平, en: Mirtazapine}, parents: [antidepressant]}
amitriptyline: {name: {zh: 阿米替林, en: Amitriptyline}, parents: [antidepressant], taking: [tricyclic_use]}
antipsychotic: {name: {zh: 抗精神病药, en: Antipsychotic}, taking: [antipsychotic_use]}
olanzapine: {name: {zh: 奥氮平, en: Olanzapine}, parents: [antipsychotic]}
risperidone: {name: {zh: 利培酮, en: Risperidone}, parents: [antipsychotic]}
quetiapine: {name: {zh: 喹硫平, en: Quetiapine}, parents: [antipsychotic]}
clozapine: {name: {zh: 氯氮平, en: Clozapine}, parents: [antipsychotic]}
aripiprazole: {name: {zh: 阿立哌唑, en: Aripiprazole}, parents: [antipsychotic]}
haloperidol: {name: {zh: 氟哌啶醇, en: Haloperidol}, parents: [antipsychotic]}
chlorpromazine: {name: {zh: 氯丙嗪, en: Chlorpromazine}, parents: [antipsychotic]}
sedative: {name: {zh: 镇静催眠药, en: Sedative}, zh: [安眠药], en: [benzodiazepine], taking: [sedative_use]}
diazepam: {name: {zh: 地西泮, en: Diazepam}, parents: [sedative]}
alprazolam: {name: {zh: 阿普唑仑, en: Alprazolam}, parents: [sedative]}
estazolam: {name: {zh: 艾司唑仑, en: Estazolam}, parents: [sedative]}
lorazepam: {name: {zh: 劳拉西泮, en: Lorazepam}, parents: [sedative]}
clonazepam: {name: {zh: 氯硝西泮, en: Clonazepam}, parents: [sedative]}
midazolam: {name: {zh: 咪达唑仑, en: Midazolam}, parents: [sedative]}
zolpidem: {name: {zh: 唑吡坦, en: Zolpidem}, parents: [sedative]}
anticonvulsant: {name: {zh: 抗癫痫药, en: Anticonvulsant}, taking: [anticonvulsant_use]}
carbamazepine: {name: {zh: 卡马西平, en: Carbamazepine}, parents: [anticonvulsant], taking: [high_risk_rash_drug]}
oxcarbazepine: {name: {zh: 奥卡西平, en: Oxcarbazepine}, parents: [anticonvulsant]}
phenytoin: {name: {zh: 苯妥英, en: Phenytoin}, zh: [苯妥英钠], parents: [anticonvulsant], taking: [high_risk_rash_drug]}
valproate: {name: {zh: 丙戊酸, en: Valproate}, zh: [丙戊酸钠, 德巴金], en: [valproic acid], parents: [anticonvulsant]}
lamotrigine: {name: {zh: 拉莫三嗪, en: Lamotrigine}, parents: [anticonvulsant], taking: [high_risk_rash_drug]}
levetiracetam: {name: {zh: 左乙拉西坦, en: Levetiracetam}, parents: [anticonvulsant]}
phenobarbital: {name: {zh: 苯巴比妥, en: Phenobarbital}, parents: [anticonvulsant]}
gabapentin: {name: {zh: 加巴喷丁, en: Gabapentin}, parents: [anticonvulsant]}
pregabalin: {name: {zh: 普瑞巴林, en: Pregabalin}, parents: [anticonvulsant]}
antihistamine: {name: {zh: 抗组胺药, en: Antihistamine}}
loratadine: {name: {zh: 氯雷他定, en: Loratadine}, parents: [antihistamine]}
cetirizine: {name: {zh: 西替利嗪, en: Cetirizine}, parents: [antihistamine]}
chlorphenamine: {name: {zh: 氯苯那敏, en: Chlorphenamine}, zh: [扑尔敏], parents: [antihistamine]}
diphenhydramine: {name: {zh: 苯海拉明, en: Diphenhydramine}, parents: [antihistamine]}
promethazine: {name: {zh: 异丙嗪, en: Promethazine}, parents: [antihistamine]}
bronchodilator: {name: {zh: 支气管扩张剂, en: Bronchodilator}, zh: [支气管舒张剂]}
salbutamol: {name: {zh: 沙丁胺醇, en: Salbutamol}, zh: [万托林], en: [albuterol], parents: [bronchodilator]}
terbutaline: {name: {zh: 特布他林, en: Terbutaline}, parents: [bronchodilator]}
ipratropium: {name: {zh: 异丙托溴铵, en: Ipratropium}, parents: [bronchodilator]}
tiotropium: {name: {zh: 噻托溴铵, en: Tiotropium}, parents: [bronchodilator]}
theophylline: {name: {zh: 茶碱, en: Theophylline}, zh: [氨茶碱], en: [aminophylline], parents: [bronchodilator]}
paracetamol: {name: {zh: 对乙酰氨基酚, en: Paracetamol}, zh: [扑热息痛, 泰诺林], en: [acetaminophen, tylenol]}
levothyroxine: {name: {zh: 左甲状腺素, en: Levothyroxine}, zh: [优甲乐]}
lithium: {name: {zh: 碳酸锂, en: Lithium}, zh: [锂盐], taking: [lithium_use]}
allopurinol: {name: {zh: 别嘌醇, en: Allopurinol}, zh: [别嘌呤醇], taking: [high_risk_rash_drug]}
febuxostat: {name: {zh: 非布司他, en: Febuxostat}}
colchicine: {name: {zh: 秋水仙碱, en: Colchicine}}
benzbromarone: {name: {zh: 苯溴马隆, en: Benzbromarone}}
hydroxychloroquine: {name: {zh: 羟氯喹, en: Hydroxychloroquine}}
montelukast: {name: {zh: 孟鲁司特, en: Montelukast}}
budesonide: {name: {zh: 布地奈德, en: Budesonide}}
ambroxol: {name: {zh: 氨溴索, en: Ambroxol}}
metoclopramide: {name: {zh: 甲氧氯普胺, en: Metoclopramide}, zh: [胃复安]}
domperidone: {name: {zh: 多潘立酮, en: Domperidone}, zh: [吗丁啉]}
ondansetron: {name: {zh: 昂丹司琼, en: Ondansetron}}
famotidine: {name: {zh: 法莫替丁, en: Famotidine}}
loperamide: {name: {zh: 洛哌丁胺, en: Loperamide}}
diosmectite: {name: {zh: 蒙脱石散, en: Diosmectite}, zh: [思密达]}
lactulose: {name: {zh: 乳果糖, en: Lactulose}}
mesalazine: {name: {zh: 美沙拉嗪, en: Mesalazine}, en: [mesalamine]}
tamsulosin: {name: {zh: 坦索罗辛, en: Tamsulosin}}
finasteride: {name: {zh: 非那雄胺, en: Finasteride}}
levodopa: {name: {zh: 左旋多巴, en: Levodopa}, zh: [多巴丝肼, 美多芭]}
donepezil: {name: {zh: 多奈哌齐, en: Donepezil}}
sumatriptan: {name: {zh: 舒马普坦, en: Sumatriptan}}
adrenaline: {name: {zh: 肾上腺素, en: Adrenaline}, en: [epinephrine]}
noradrenaline: {name: {zh: 去甲肾上腺素, en: Noradrenaline}, en: [norepinephrine]}
atropine: {name: {zh: 阿托品, en: Atropine}}
lidocaine: {name: {zh: 利多卡因, en: Lidocaine}}
mannitol: {name: {zh: 甘露醇, en: Mannitol}}
potassium_chloride: {name: {zh: 氯化钾, en: Potassium chloride}}
fenofibrate: {name: {zh: 非诺贝特, en: Fenofibrate}}
ezetimibe: {name: {zh: 依折麦布, en: Ezetimibe}}
isotretinoin: {name: {zh: 异维A酸, en: Isotretinoin}}
tamoxifen: {name: {zh: 他莫昔芬, en: Tamoxifen}}
oxytocin: {name: {zh: 缩宫素, en: Oxytocin}}
alendronate: {name: {zh: 阿仑膦酸钠, en: Alendronate}}
combined_contraceptive:
  name: {zh: 复方口服避孕药, en: Combined contraceptive}
  zh: [避孕药]
  en: [oral contraceptive, birth control pill]
  taking: [oestrogen_use]
